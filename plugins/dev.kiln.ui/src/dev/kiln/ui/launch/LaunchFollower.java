package dev.kiln.ui.launch;

import dev.kiln.device.Device;
import dev.kiln.run.tune.TuneReport;
import dev.kiln.ui.Editors;
import dev.kiln.ui.Failures;
import dev.kiln.ui.UiThread;
import dev.kiln.ui.results.Controls;
import dev.kiln.ui.results.ResultsView;
import dev.kiln.ui.tuning.TuningView;
import dev.kiln.workspace.launch.KernelProcess;
import dev.kiln.workspace.launch.LaunchListener;
import dev.kiln.workspace.launch.LaunchMode;
import dev.kiln.workspace.launch.LaunchResults;
import dev.kiln.workspace.launch.PreparedLaunch;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.debug.core.IStatusHandler;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.jspecify.annotations.Nullable;

/** Carries the news of one launch to its view, which it opens without taking the focus. */
public final class LaunchFollower implements LaunchListener {
  /** Answers the launch delegate. */
  public static final class Handler implements IStatusHandler {
    @Override
    public Object handleStatus(IStatus status, Object process) {
      LaunchFollower follower = new LaunchFollower((KernelProcess) process);
      UiThread.post(follower::open);
      return follower;
    }
  }

  private final KernelProcess process;
  private final AtomicReference<@Nullable TuneReport> unshown = new AtomicReference<>();
  private @Nullable IViewPart view;

  private LaunchFollower(KernelProcess process) {
    this.process = process;
  }

  private void open() {
    String id = process.mode() == LaunchMode.TUNE ? TuningView.ID : ResultsView.ID;
    try {
      IWorkbenchPage page = Editors.activePage();
      view = page.showView(id, null, IWorkbenchPage.VIEW_VISIBLE);
      page.bringToTop(view);
    } catch (PartInitException e) {
      Failures.show("The view of the launch could not be opened.", e);
    }
    if (view instanceof ResultsView results) {
      results.started(process);
    } else if (view instanceof TuningView tuning) {
      tuning.started(process);
    }
  }

  @Override
  public void progressed(String stage) {
    tellResults(results -> results.progressed(process, stage));
  }

  @Override
  public Optional<Device> chooseInsteadOf(String absent, List<Device> present) {
    String question =
        "'%s' asks for %s,\nwhich is not available. Use this device until Eclipse closes:"
            .formatted(process.getLabel(), absent);
    return Choices.ask(
        "Device Not Available", Controls.literal(question), present, Device::label, "device");
  }

  @Override
  public void refused(String message) {
    tellResults(results -> results.refused(process, message));
    tellTuning(tuning -> tuning.refused(message));
  }

  @Override
  public void ran(LaunchResults results) {
    UiThread.post(
        () -> {
          if (view instanceof ResultsView open
              && !open.control().isDisposed()
              && open.follows(process)) {
            open.show(results);
          } else {
            ResultsView.discard(results);
          }
        });
  }

  /** Candidates can come faster than they are drawn, so only the latest report waits. */
  @Override
  public void tuned(PreparedLaunch launch, TuneReport report) {
    if (unshown.getAndSet(report) == null) {
      tellTuning(
          tuning ->
              Optional.ofNullable(unshown.getAndSet(null))
                  .ifPresent(last -> tuning.show(launch, last)));
    }
  }

  @Override
  public void ended() {
    tellResults(ResultsView::ended);
    tellTuning(TuningView::ended);
  }

  private void tellResults(Consumer<ResultsView> news) {
    UiThread.post(
        () -> {
          if (view instanceof ResultsView open && !open.control().isDisposed()) {
            news.accept(open);
          }
        });
  }

  private void tellTuning(Consumer<TuningView> news) {
    UiThread.post(
        () -> {
          if (view instanceof TuningView open
              && !open.control().isDisposed()
              && open.follows(process)) {
            news.accept(open);
          }
        });
  }
}

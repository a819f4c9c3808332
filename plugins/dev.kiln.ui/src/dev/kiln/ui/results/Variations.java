package dev.kiln.ui.results;

import dev.kiln.project.runfile.Value;
import dev.kiln.ui.UiThread;
import dev.kiln.workspace.launch.LaunchResults;
import dev.kiln.workspace.launch.PreparedLaunch;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/**
 * Runs a launch again as the slider moves. A run starts only once the last is on the screen, with
 * the values as they are by then. None is cut short for a newer one, since that kills its worker.
 */
final class Variations {
  private static final int TICK_MILLIS = 16;

  private final KnobBar bar;
  private final BooleanSupplier isDrawn;
  private final Consumer<LaunchResults> show;
  private final Runnable busyChanged;
  private final Runnable tick = this::tick;
  private Map<List<Object>, Value> lastRun = Map.of();
  private @Nullable PreparedLaunch launch;
  private @Nullable Job running;

  Variations(
      Composite parent,
      BooleanSupplier isDrawn,
      Consumer<LaunchResults> show,
      Runnable busyChanged) {
    this.isDrawn = isDrawn;
    this.show = show;
    this.busyChanged = busyChanged;
    bar = new KnobBar(parent, this::tick);
    bar.reset(List.of());
    bar.addDisposeListener(event -> abandon());
  }

  /** Starts over from a launch's own values, or with none hides the slider. */
  void follow(@Nullable PreparedLaunch next) {
    abandon();
    launch = next;
    lastRun = Map.of();
    bar.reset(next == null ? List.of() : Knob.allOf(next));
  }

  boolean isBusy() {
    return running != null || bar.isPlaying();
  }

  void stop() {
    abandon();
    bar.setPlaying(false);
    lastRun = bar.values();
    busyChanged.run();
  }

  private void abandon() {
    if (running != null) {
      running.cancel();
      running = null;
    }
  }

  private void tick() {
    PreparedLaunch base = launch;
    if (bar.isDisposed() || base == null) {
      return;
    }
    if (running == null && isDrawn.getAsBoolean()) {
      if (bar.isPlaying() && bar.isVisible()) {
        bar.advance();
      }
      if (!bar.values().equals(lastRun)) {
        lastRun = bar.values();
        start(base, lastRun);
      }
    }
    busyChanged.run();
    if (bar.isPlaying() || !bar.values().equals(lastRun)) {
      bar.getDisplay().timerExec(TICK_MILLIS, tick);
    }
  }

  private void start(PreparedLaunch base, Map<List<Object>, Value> values) {
    Job job =
        Job.createSystem(
            "Running " + base.configuration().getName(),
            (ICoreRunnable)
                monitor -> {
                  Job self = Job.getJobManager().currentJob();
                  LaunchResults results = LaunchResults.vary(base, values, monitor::isCanceled);
                  UiThread.post(() -> finish(self, results));
                });
    running = job;
    job.schedule();
  }

  private void finish(Job job, LaunchResults results) {
    if (job != running) {
      ResultsView.discard(results);
      return;
    }
    running = null;
    if (!results.passed()) {
      bar.setPlaying(false);
    }
    show.accept(results);
    busyChanged.run();
  }
}

package dev.kiln.ui.results;

import dev.kiln.run.RunReport;
import dev.kiln.run.data.DataArray;
import dev.kiln.ui.Background;
import dev.kiln.ui.launch.LaunchActions;
import dev.kiln.ui.launch.LaunchCommands;
import dev.kiln.workspace.launch.KernelLaunches;
import dev.kiln.workspace.launch.KernelProcess;
import dev.kiln.workspace.launch.LaunchMode;
import dev.kiln.workspace.launch.LaunchResults;
import dev.kiln.workspace.launch.PreparedLaunch;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;

/** Shows what the last launch gave. It owns those results, and closes them when others come. */
public final class ResultsView extends ViewPart {
  public static final String ID = "dev.kiln.ui.results";

  private static final String WELCOME =
      "Nothing has run yet. Click Run above a kernel, or choose Run As > OpenCL Kernel on a kernel's file or a run file.";

  private final LaunchActions actions = new LaunchActions();
  private Composite root;
  private SashForm sash;
  private StatusLine headline;
  private Combo device;
  private Variations variations;
  private EntryList entries;
  private Pages pages;
  private @Nullable ILaunchConfiguration configuration;
  private @Nullable KernelProcess newest;
  private @Nullable LaunchResults results;

  @Override
  public void createPartControl(Composite parent) {
    root = parent;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    Composite top = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(3).margins(2, 2).applyTo(top);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(top);
    headline = new StatusLine(top);
    device = new Combo(top, SWT.READ_ONLY);
    device.setToolTipText("The device whose results are shown");
    device.addListener(SWT.Selection, event -> showDevice(true));
    Controls.setShown(device, false);
    sash = new SashForm(parent, SWT.HORIZONTAL);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(sash);
    entries = new EntryList(sash, this::showEntry);
    pages = new Pages(sash);
    sash.setWeights(19, 81);
    variations = new Variations(top, pages::isSettled, this::show, actions::update);
    addActions();
    showMessage(WELCOME);
  }

  private void addActions() {
    actions.addTerminate(
        () -> variations.isBusy() || running().findAny().isPresent(),
        () -> {
          variations.stop();
          running().forEach(KernelProcess::terminate);
        });
    actions.addLaunch("Run Again", "run", LaunchMode.RUN, () -> configuration);
    actions.addLaunch("Check with Oclgrind", "oclgrind", LaunchMode.CHECK, () -> configuration);
    actions.addLaunch("Tune", "tune", LaunchMode.TUNE, () -> configuration);
    actions.add(
        "Edit the Launch Configuration…",
        "configure",
        () -> configuration != null,
        () -> Optional.ofNullable(configuration).ifPresent(LaunchCommands::configure));
    actions.add(
        "Accept as Expected",
        "accept",
        () -> selectedArray().isPresent() && results != null && !results.isVariation(),
        () -> withArray((launch, array) -> ResultActions.accept(sash.getShell(), launch, array)));
    actions.add(
        "Save Result…",
        "export",
        () -> selectedArray().isPresent(),
        () -> withArray((launch, array) -> ResultActions.save(sash.getShell(), launch, array)));
    actions.fill(getViewSite().getActionBars().getToolBarManager());
    getViewSite()
        .getActionBars()
        .setGlobalActionHandler(ActionFactory.COPY.getId(), LaunchActions.of("Copy", pages::copy));
  }

  /** The same configuration's last results stay on show until the new ones come. */
  public void started(KernelProcess process) {
    newest = process;
    configuration = process.getLaunch().getLaunchConfiguration();
    variations.stop();
    if (results == null || !results.launch().configuration().equals(configuration)) {
      replace(null);
      variations.follow(null);
      showMessage("");
    }
    progressed(process, "Starting");
  }

  /** Whether this is the last launch made; an earlier one that ends later is not shown. */
  public boolean follows(KernelProcess process) {
    return process == newest;
  }

  public void progressed(KernelProcess process, String stage) {
    if (!follows(process)) {
      return;
    }
    headline.show("timing", process.getLabel(), stage + "…");
  }

  public void refused(KernelProcess process, String message) {
    if (!follows(process)) {
      return;
    }
    replace(null);
    variations.follow(null);
    headline.show("failed", process.getLabel(), "Not run");
    showMessage(message);
  }

  public void show(LaunchResults next) {
    boolean sameRun =
        results != null
            && results.launch().configuration().equals(next.launch().configuration())
            && verdicts(results).equals(verdicts(next));
    replace(next);
    configuration = next.launch().configuration();
    if (!next.isVariation()) {
      variations.follow(next.launch().mode() == LaunchMode.RUN ? next.launch() : null);
    }
    List<RunReport> reports = next.reports();
    Controls.setItems(device, reports.stream().map(report -> report.device().label()).toList());
    Controls.setShown(device, reports.size() > 1);
    if (!sameRun && !next.passed()) {
      device.select(verdicts(next).indexOf(false));
    }
    sash.setMaximizedControl(null);
    showDevice(sameRun || next.passed());
  }

  public void ended() {
    actions.update();
  }

  /** Closes results off the UI thread, once nothing is reading them. */
  public static void discard(LaunchResults old) {
    Background.closeAfterReaders(old::close);
  }

  public @Nullable LaunchResults results() {
    return results;
  }

  public Control control() {
    return root;
  }

  /** Whether everything asked for is on the screen. */
  public boolean isSettled() {
    return pages.isSettled() && !variations.isBusy();
  }

  @Override
  public void setFocus() {
    sash.setFocus();
  }

  @Override
  public void dispose() {
    replace(null);
    super.dispose();
  }

  private static List<Boolean> verdicts(LaunchResults of) {
    return of.reports().stream().map(RunReport::passed).toList();
  }

  private void showDevice(boolean keepSelection) {
    if (results != null) {
      LaunchResults.OnDevice shown = results.devices().get(device.getSelectionIndex());
      headline.show(
          shown.report().passed() ? "passed" : "failed",
          results.launch().configuration().getName(),
          Headline.of(results, shown));
      entries.show(Entry.allOf(results, shown.report()), keepSelection);
    }
  }

  private void showEntry(Entry entry) {
    if (results != null) {
      pages.show(entry, results.launch());
    }
    actions.update();
  }

  private void showMessage(String message) {
    Controls.setShown(device, false);
    sash.setMaximizedControl(pages);
    pages.showMessage(message);
    actions.update();
  }

  private void replace(@Nullable LaunchResults next) {
    if (results != null) {
      discard(results);
    }
    results = next;
  }

  private Optional<DataArray> selectedArray() {
    return results == null ? Optional.empty() : entries.selected().flatMap(Entry::data);
  }

  private void withArray(BiConsumer<PreparedLaunch, DataArray> action) {
    LaunchResults shown = results;
    if (shown != null) {
      selectedArray().ifPresent(array -> action.accept(shown.launch(), array));
    }
  }

  private static Stream<KernelProcess> running() {
    return KernelLaunches.running().filter(process -> process.mode() != LaunchMode.TUNE);
  }
}

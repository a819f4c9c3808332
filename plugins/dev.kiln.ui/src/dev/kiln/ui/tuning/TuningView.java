package dev.kiln.ui.tuning;

import dev.kiln.run.RunStatus;
import dev.kiln.run.Timings;
import dev.kiln.run.tune.Trial;
import dev.kiln.run.tune.TuneReport;
import dev.kiln.run.tune.Tuner;
import dev.kiln.ui.UiThread;
import dev.kiln.ui.launch.LaunchActions;
import dev.kiln.ui.launch.Tasks;
import dev.kiln.ui.plot.SearchChart;
import dev.kiln.ui.results.Controls;
import dev.kiln.ui.results.ProblemsPage;
import dev.kiln.ui.results.StatusLine;
import dev.kiln.workspace.launch.KernelProcess;
import dev.kiln.workspace.launch.LaunchMode;
import dev.kiln.workspace.launch.PreparedLaunch;
import dev.kiln.workspace.launch.RunTraces;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;

/** Shows a search as it goes, and applies its best candidate. */
public final class TuningView extends ViewPart {
  public static final String ID = "dev.kiln.ui.tuning";

  private static final String WELCOME =
      "Nothing has been tuned yet. Click Tune above a kernel, or choose Tune Kernel on a run file."
          + " Kiln searches the run's [tune] table or, with none, the legal local sizes.";

  private record Search(PreparedLaunch launch, TuneReport report) {}

  private final LaunchActions actions = new LaunchActions();
  private Composite root;
  private StatusLine headline;
  private ProgressBar progress;
  private Label outcome;
  private SashForm sash;
  private TrialTable table;
  private SearchChart chart;
  private ProblemsPage problems;
  private @Nullable KernelProcess process;
  private @Nullable Search search;

  @Override
  public void createPartControl(Composite parent) {
    root = parent;
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(4, 2).applyTo(parent);
    headline = new StatusLine(parent);
    progress = new ProgressBar(parent, SWT.SMOOTH);
    progress.setMaximum(1000);
    GridDataFactory.swtDefaults().hint(200, SWT.DEFAULT).applyTo(progress);
    progress.setVisible(false);
    outcome = new Label(parent, SWT.WRAP);
    GridDataFactory.fillDefaults().span(2, 1).grab(true, false).indent(4, 0).applyTo(outcome);
    Controls.setShown(outcome, false);
    sash = new SashForm(parent, SWT.HORIZONTAL);
    table = new TrialTable(sash);
    chart = new SearchChart(sash);
    sash.setWeights(58, 42);
    problems = new ProblemsPage(parent);
    for (Control body : List.of(sash, problems.control())) {
      GridDataFactory.fillDefaults().span(2, 1).grab(true, true).applyTo(body);
    }
    actions.addTerminate(this::isSearching, () -> Objects.requireNonNull(process).terminate());
    actions.addLaunch(
        "Tune Again, or Resume",
        "tune",
        LaunchMode.TUNE,
        () ->
            process == null || isSearching() ? null : process.getLaunch().getLaunchConfiguration());
    actions.add("Apply Best", "accept", () -> best().isPresent(), this::applyBest);
    actions.add("Export CSV…", "export", this::hasTrials, this::chooseCsvFile);
    actions.fill(getViewSite().getActionBars().getToolBarManager());
    say(WELCOME);
  }

  /** An earlier search is stopped: two at once would spoil each other's times. */
  public void started(KernelProcess next) {
    if (process != null) {
      process.terminate();
    }
    process = next;
    search = null;
    Controls.setShown(outcome, false);
    progress.setSelection(0);
    progress.setVisible(true);
    setHeadline("timing", "Starting…");
    say("");
  }

  public boolean follows(KernelProcess launched) {
    return process == launched;
  }

  public void refused(String message) {
    setHeadline("failed", "Not tuned");
    say(message);
  }

  public void show(PreparedLaunch launch, TuneReport report) {
    search = new Search(launch, report);
    progress.setSelection((int) (report.progress() * progress.getMaximum()));
    String best = best().map(trial -> "; best so far " + describe(trial)).orElse("");
    setHeadline(
        "timing", "%,d of %,d tried%s".formatted(report.trials().size(), report.total(), best));
    table.show(report);
    chart.show(
        report.trials().stream()
            .map(
                trial ->
                    new SearchChart.Trial(
                        describe(trial),
                        trial.isRight() ? (double) trial.nanos() / 1e6 : Double.NaN))
            .toList());
    problems.show(report.message(), report.diagnostics(), launch);
    showBody();
  }

  public void ended() {
    progress.setVisible(false);
    if (search != null) {
      TuneReport report = search.report();
      boolean hasFailed = best().isEmpty() || report.status() == RunStatus.UNAVAILABLE;
      setHeadline(
          hasFailed ? "failed" : report.improvement().isPresent() ? "passed" : "timing",
          report.message());
      outcome.setText(Controls.literal(outcomeOf(search)));
      Controls.setShown(outcome, best().isPresent());
    }
    actions.update();
  }

  public void exportCsv(Path file) {
    TuneReport report = Objects.requireNonNull(search).report();
    Tasks.start(
        "Exporting " + file.getFileName(),
        cancellation -> {
          report.exportCsv(file);
          RunTraces.refresh(file);
        });
  }

  public Control control() {
    return root;
  }

  @Override
  public void setFocus() {
    control().setFocus();
  }

  private void chooseCsvFile() {
    PreparedLaunch launch = Objects.requireNonNull(search).launch();
    FileDialog dialog = new FileDialog(sash.getShell(), SWT.SAVE);
    dialog.setOverwrite(true);
    dialog.setFilterPath(String.valueOf(launch.file().source().path().getParent()));
    dialog.setFileName(launch.configuration().getName() + "-tuning.csv");
    Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(this::exportCsv);
  }

  private void applyBest() {
    PreparedLaunch launch = Objects.requireNonNull(search).launch();
    Trial best = best().orElseThrow();
    Tasks.start(
        "Applying " + best.label(),
        cancellation -> {
          launch.rewrite(run -> Tuner.apply(run, best));
          UiThread.post(sash, () -> setHeadline("accept", "The run now has " + best.label()));
        });
  }

  private boolean isSearching() {
    return process != null && !process.isTerminated();
  }

  private boolean hasTrials() {
    return search != null && !search.report().trials().isEmpty();
  }

  private Optional<Trial> best() {
    return search == null ? Optional.empty() : search.report().best();
  }

  private static String outcomeOf(Search ended) {
    return ended.launch().devices().get(0).label() + StatusLine.SEPARATOR + ended.report().gain();
  }

  private static String describe(Trial trial) {
    return trial.label()
        + ": "
        + (trial.isRight() ? Timings.text(trial.nanos()) : trial.verdict().label());
  }

  private void say(String message) {
    problems.show(message, List.of(), null);
    showBody();
  }

  private void showBody() {
    Controls.setShown(sash, hasTrials());
    Controls.setShown(problems.control(), !hasTrials());
    actions.update();
  }

  private void setHeadline(String icon, String text) {
    headline.show(icon, process == null ? "" : process.getLabel(), text);
  }
}

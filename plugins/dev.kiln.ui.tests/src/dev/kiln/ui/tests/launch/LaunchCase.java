package dev.kiln.ui.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.run.RunReport;
import dev.kiln.run.data.DataArray;
import dev.kiln.ui.Background;
import dev.kiln.ui.launch.KernelShortcut;
import dev.kiln.ui.results.ResultsView;
import dev.kiln.ui.tests.Events;
import dev.kiln.ui.tests.Widgets;
import dev.kiln.ui.tests.WorkbenchCase;
import dev.kiln.workspace.launch.KernelLaunches;
import dev.kiln.workspace.launch.KernelProcess;
import dev.kiln.workspace.launch.LaunchMode;
import dev.kiln.workspace.launch.LaunchResults;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IViewPart;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Launches kernels on the default device, and works the Results view. */
abstract class LaunchCase extends WorkbenchCase {
  static final String ADD =
      """
      kernel void add(global const float *a, global float *out, float gain)
      {
          size_t i = get_global_id(0);
          out[i] = a[i] + gain;
      }
      """;

  ResultsView view() {
    return (ResultsView) page.findView(ResultsView.ID);
  }

  @BeforeEach
  final void openView() throws Exception {
    page.showView(ResultsView.ID);
  }

  @AfterEach
  final void forgetLaunches() throws Exception {
    KernelLaunches.running().forEach(KernelProcess::terminate);
    Events.waitUntil("the launches end", () -> KernelLaunches.running().findAny().isEmpty());
    page.hideView(view());
    for (KernelLaunches.Stored stored : KernelLaunches.all()) {
      stored.configuration().delete();
    }
    Events.waitUntil(
        "the results are let go", () -> Job.getJobManager().find(Background.READERS).length == 0);
  }

  /** Run As > OpenCL Kernel in the explorer. */
  static void start(IFile file, LaunchMode mode) {
    new KernelShortcut().launch(new StructuredSelection(file), mode.id());
  }

  RunReport run(IFile file) throws Exception {
    return after(() -> start(file, LaunchMode.RUN));
  }

  /** Writes a kernel and a run file whose text follows its {@code [program]} table. */
  IFile writeRun(String kernel, String run) throws Exception {
    write("test.cl", kernel);
    return write("test.run.toml", "format = 1\n[program]\nsources = [\"test.cl\"]\n" + run);
  }

  /** The first device's report of the run that an action starts, once it is on the screen. */
  RunReport after(Events.Assertion action) throws Exception {
    LaunchResults before = view().results();
    action.check();
    Events.waitUntil(
        "new results are shown",
        () ->
            view().results() != before
                && view().results() != null
                && view().isSettled()
                && KernelLaunches.running().findAny().isEmpty());
    return results().reports().get(0);
  }

  LaunchResults results() {
    return Objects.requireNonNull(view().results());
  }

  static ILaunchConfiguration onlyConfiguration() throws Exception {
    assertThat(KernelLaunches.all()).hasSize(1);
    return KernelLaunches.all().get(0).configuration();
  }

  static DataArray array(RunReport report, String name) {
    return report.array(name).orElseThrow(() -> new AssertionError(report.message()));
  }

  String headline() {
    return Widgets.under(view().control(), CLabel.class).get(0).getText();
  }

  /** Clicks the entry whose label starts so. */
  void select(String entry) throws Exception {
    Table list = Widgets.under(view().control(), Table.class).get(0);
    list.setSelection(
        Arrays.stream(list.getItems())
            .filter(item -> item.getText().startsWith(entry + "  "))
            .findFirst()
            .orElseThrow(() -> new AssertionError(entry + " is not among " + Widgets.rows(list))));
    list.notifyListeners(SWT.Selection, null);
    Events.waitUntil(entry + " is shown", view()::isSettled);
  }

  void present(String presentation) {
    for (Button radio : Widgets.under(view().control(), Button.class)) {
      if (radio.getText().equals(presentation)) {
        radio.setSelection(true);
        radio.notifyListeners(SWT.Selection, null);
      }
    }
  }

  static IAction action(IViewPart part, String text) {
    return Arrays.stream(part.getViewSite().getActionBars().getToolBarManager().getItems())
        .map(item -> ((ActionContributionItem) item).getAction())
        .filter(action -> action.getText().startsWith(text))
        .findFirst()
        .orElseThrow();
  }

  static void press(IViewPart part, String text) throws Exception {
    Events.waitUntil(text + " is enabled", action(part, text)::isEnabled);
    action(part, text).run();
  }

  /** Types a name into the system's file dialog of this title, which {@code opening} leads to. */
  static void inFileDialog(String title, Path file, Events.Assertion opening) throws Exception {
    String script =
        "xdotool search --sync --onlyvisible --name \"$0\" windowactivate --sync sleep 1 && xdotool key ctrl+a type -- \"$1\" && xdotool sleep 1 key Return";
    Process user =
        new ProcessBuilder("sh", "-c", script, title, file.toString()).inheritIO().start();
    try {
      opening.check();
      Events.waitUntil("the name has been typed", () -> !user.isAlive());
    } finally {
      user.descendants().forEach(ProcessHandle::destroy);
    }
  }
}

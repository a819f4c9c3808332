package dev.kiln.ui.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.ui.Icons;
import dev.kiln.ui.plot.SearchChart;
import dev.kiln.ui.tests.Events;
import dev.kiln.ui.tests.Widgets;
import dev.kiln.ui.tuning.TuningView;
import dev.kiln.workspace.launch.KernelLaunches;
import dev.kiln.workspace.launch.LaunchMode;
import dev.kiln.workspace.launch.LaunchSettings;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

final class TuningTest extends LaunchCase {
  @AfterEach
  void closeView() {
    page.hideView(page.findView(TuningView.ID));
  }

  @Test
  void searchIsShownSortedAppliedAndExported() throws Exception {
    IFile run =
        writeRun(
            """
            kernel void work(volatile global int *out, int rounds)
            {
                for (int round = 0; round < rounds; round++)
                    *out = 1;
            }
            """,
            """
            [params]
            ROUNDS = 30000000 # too many
            [buffers]
            out = { count = 1, fill = 0 }
            [[step]]
            kernel = "work"
            global = [1]
            args = ["out", "ROUNDS"]
            [[expect]]
            of = "out"
            value = 1
            [tune]
            ROUNDS = [30000000, 0, 9, 10000000]
            """);
    IDE.openEditor(page, run);
    TuningView view = tune(run);
    Table table = Widgets.only(view.control(), Table.class);
    List<List<String>> rows = Widgets.rows(table);
    assertThat(rows).hasSize(4);
    assertThat(rows.get(0).get(0)).isEqualTo("9");
    assertThat(table.getItem(0).getImage()).isSameAs(Icons.image("passed"));
    assertThat(outcome(view)).contains("The best takes");
    assertThat(rows.get(3)).startsWith("0").last().asString().startsWith("wrong result");
    assertThat(PlotTest.settled(Widgets.only(view.control(), SearchChart.class)).trials())
        .hasSize(4);

    table.getColumn(0).notifyListeners(SWT.Selection, null);
    assertThat(Widgets.rows(table))
        .map(row -> row.get(0))
        .containsExactly("0", "9", "10000000", "30000000");

    press(view, "Apply Best");
    Events.eventually(() -> assertThat(run.readString()).contains("ROUNDS = 9 # too many"));
    IFile csv = project.getFile("trials.csv");
    view.exportCsv(csv.getLocation().toPath());
    Events.waitUntil("it is exported", csv::exists);
    assertThat(csv.readString().lines()).hasSize(5).first().asString().startsWith("ROUNDS,");
  }

  @Test
  void kernelWithNoTableGetsALocalSize() throws Exception {
    press(tune(write("add.cl", ADD)), "Apply Best");
    Events.eventually(
        () -> assertThat(LaunchSettings.read(onlyConfiguration()).run()).contains("local = "));
  }

  @Test
  void aBestThatGainsNothingIsNotTicked() throws Exception {
    TuningView view =
        tune(
            writeRun(
                "kernel void work(volatile global int *out, int rounds) { while (rounds--) *out = 1; }",
                """
                [params]
                ROUNDS = 1
                [buffers]
                out = { count = 1 }
                [[step]]
                kernel = "work"
                global = [1]
                args = ["out", "ROUNDS"]
                [tune]
                ROUNDS = [1, 100000000]
                """));

    assertThat(outcome(view)).contains("No candidate is clearly faster");
    assertThat(Widgets.only(view.control(), Table.class).getItems())
        .hasSize(2)
        .noneMatch(row -> row.getImage() == Icons.image("passed"));
  }

  static String outcome(TuningView view) {
    return Widgets.under(view.control(), Label.class).stream()
        .map(Label::getText)
        .collect(Collectors.joining());
  }

  private TuningView tune(IFile file) throws Exception {
    start(file, LaunchMode.TUNE);
    Events.waitUntil("the view opens", () -> page.findView(TuningView.ID) != null);
    Events.waitUntil("the search ends", () -> KernelLaunches.running().findAny().isEmpty());
    Events.drain();
    return (TuningView) page.findView(TuningView.ID);
  }
}

package dev.kiln.ui.tests.launch;

import static dev.kiln.ui.tests.launch.PlotTest.settled;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.device.Device;
import dev.kiln.run.RunReport;
import dev.kiln.ui.launch.LaunchCommands;
import dev.kiln.ui.plot.Grid;
import dev.kiln.ui.plot.HistogramPlot;
import dev.kiln.ui.plot.ImagePlot;
import dev.kiln.ui.plot.LinePlot;
import dev.kiln.ui.plot.Range;
import dev.kiln.ui.plot.SurfacePlot;
import dev.kiln.ui.tests.Events;
import dev.kiln.ui.tests.Widgets;
import dev.kiln.workspace.DeviceChoice;
import dev.kiln.workspace.launch.LaunchMode;
import dev.kiln.workspace.launch.LaunchSettings;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.core.resources.IFile;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.actions.ActionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class ResultsViewTest extends LaunchCase {
  private static final String ADD_RUN =
      """
      [buffers]
      a = { count = 64, generate = "i" }
      out = { count = 64, save = "out.csv" }
      [[step]]
      kernel = "add"
      global = [64]
      args = { a = "a", out = "out", gain = 2 } # a whole number, though the parameter is real
      """;

  /** How much is drawn depends on the view's size. */
  @BeforeEach
  @AfterEach
  void toggleZoom() {
    page.toggleZoom(page.getReference(view()));
  }

  @Test
  void selectedRowsAreCopied() throws Exception {
    run(write("add.cl", ADD));
    Grid grid = Widgets.only(view().control(), Grid.class);
    grid.setFocus();
    grid.reveal(700);
    view().getViewSite().getActionBars().getGlobalActionHandler(ActionFactory.COPY.getId()).run();
    Clipboard clipboard = new Clipboard(grid.getDisplay());
    try {
      Events.eventually(
          () -> assertThat(clipboard.getContents(TextTransfer.getInstance())).isEqualTo("701"));
    } finally {
      clipboard.dispose();
    }
  }

  @Test
  void aResultIsSavedUnderTheNameTyped() throws Exception {
    run(write("add.cl", ADD));
    IFile saved = project.getFile("sums.csv");
    inFileDialog("Save out as", saved.getLocation().toPath(), () -> press(view(), "Save Result"));
    Events.waitUntil("it is saved", saved::exists);
    assertThat(saved.readString()).startsWith("1\n2\n").hasLineCount(1024);
  }

  @Test
  void everyPresentationDrawsTheBuffer() throws Exception {
    run(
        write(
            "mod.cl",
            "kernel void mod(global int *out) { out[get_global_id(0)] = get_global_id(0) % 4; }"));
    assertThat(figures()).isEqualTo("min 0 max 3 mean 1.5 NaN 0");
    assertThat(settled(drawn("Line", LinePlot.class)).axes().vertical()).isEqualTo(new Range(0, 3));
    assertThat(settled(drawn("Histogram", HistogramPlot.class)).bins().counts())
        .containsExactly(256, 256, 256, 256);
    assertThat(settled(drawn("Surface", SurfacePlot.class)).mesh().rows()).isEqualTo(32);
    ImagePlot image = drawn("Image", ImagePlot.class);
    assertThat(settled(image).raster().width()).isEqualTo(32);
    Spinner width = Widgets.only(view().control(), Spinner.class);
    width.setSelection(128);
    width.notifyListeners(SWT.Selection, null);
    Events.eventually(() -> assertThat(settled(image).raster().height()).isEqualTo(8));
    after(() -> press(view(), "Run Again"));
    assertThat(settled(Widgets.only(view().control(), ImagePlot.class)).raster().width())
        .isEqualTo(128);
  }

  @Test
  void structFieldsAreColumnsWithTheirOwnStatistics() throws Exception {
    run(
        write(
            "bodies.cl",
            """
            typedef struct { float mass; float3 pos; int id; } Body;
            kernel void place(global Body *out)
            {
                int i = get_global_id(0);
                out[i] = (Body){i < 2 ? NAN : 1.0f, (float3)(i, 2, 3), -i};
            }
            """));
    Grid grid = Widgets.only(view().control(), Grid.class);
    assertThat(grid.page().columns()).map(Grid.Column::name).startsWith("mass", "pos.x", "pos.y");
    Widgets.choose(Widgets.under(view().control(), Combo.class).get(1), "mass");
    Events.eventually(() -> assertThat(figures()).isEqualTo("min 1 max 1 mean 1 NaN 2"));
  }

  @Test
  void volumeShowsASliceAtATime() throws Exception {
    run(
        write(
            "volume.cl",
            """
            #pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
            kernel void paint(write_only image3d_t out)
            {
                int4 at = (int4)(get_global_id(0), get_global_id(1), get_global_id(2), 0);
                write_imagef(out, at, (float4)(at.z / 16.0f, 0, 0, 1));
            }
            """));
    Spinner slice = Widgets.only(view().control(), Spinner.class);
    slice.setSelection(8);
    slice.notifyListeners(SWT.Selection, null);
    Events.waitUntil("it is drawn", view()::isSettled);
    ImagePlot image = Widgets.only(view().control(), ImagePlot.class);
    Widgets.mouse(
        image, SWT.MouseMove, image.getSize().x / 2, (int) settled(image).view().top() + 2, 0);
    Events.eventually(() -> assertThat(image.readout()).contains("= 0.5, 0"));
  }

  @Test
  void sliderRunsAgainAndPlaysButSavesNothing() throws Exception {
    IFile run = writeRun(ADD, ADD_RUN);
    run(run);
    String saved = project.getFile("out.csv").readString();
    Scale slider = Widgets.only(view().control(), Scale.class);
    slider.setSelection(slider.getMaximum() / 8);
    assertThat(array(after(() -> slider.notifyListeners(SWT.Selection, null)), "out").get(0, 0))
        .isEqualTo(0.5);
    assertThat(figures()).startsWith("min 0.5 ");
    assertThat(action(view(), "Accept").isEnabled()).isFalse();

    Set<String> frames = new HashSet<>();
    Widgets.toggle(view().control(), "Play");
    Events.waitUntil("five frames are drawn", () -> frames.add(figures()) && frames.size() >= 5);
    press(view(), "Terminate");
    Events.waitUntil("it has stopped", view()::isSettled);
    assertThat(project.getFile("out.csv").readString()).isEqualTo(saved);
    assertThat(run.readString()).contains("gain = 2 ");
  }

  @Test
  void mismatchesAreShownAndCanBeAccepted() throws Exception {
    IFile run =
        writeRun(ADD, ADD_RUN + "[[expect]]\nof = \"out\"\nvalue = \"i == 9 ? 0 : i + 2\"\n");
    assertThat(run(run).passed()).isFalse();
    List<List<String>> mismatches =
        Widgets.rows(Widgets.under(view().control(), Table.class).get(1));
    assertThat(mismatches).hasSize(1);
    assertThat(mismatches.get(0).get(0)).isEqualTo("out[9]");
    assertThat(settled(Widgets.only(view().control(), ImagePlot.class)).raster().range())
        .isEqualTo(new Range(0, 11));

    RunReport accepted = after(() -> press(view(), "Accept as Expected"));
    assertThat(accepted.passed()).as(accepted.message()).isTrue();
    assertThat(run.readString()).contains("# a whole number", "file = \"test-out-expected.npy\"");
    assertThat(project.getFile("test-out-expected.npy").exists()).isTrue();
  }

  @Test
  void resultOfAHeldRunCanBeAccepted() throws Exception {
    run(write("add.cl", ADD));
    assertThat(after(() -> press(view(), "Accept as Expected")).expectations()).hasSize(1);
    assertThat(run(write("add.cl", ADD.replace("+ gain", "- gain"))).passed()).isFalse();
  }

  @Test
  void timingHasTransfersApartAndTheChangeSinceTheLastRun() throws Exception {
    run(writeRun(ADD, ADD_RUN + "[timing]\nrepeat = 7\n"));
    after(() -> press(view(), "Run Again"));
    select("Timing");
    List<List<String>> rows = Widgets.rows(Widgets.under(view().control(), Table.class).get(1));
    assertThat(rows)
        .map(row -> row.get(0))
        .containsExactly("add", "Transfer to the device", "Transfer from the device");
    assertThat(rows.get(0).get(4)).isEqualTo("7");
    assertThat(rows.get(0).get(5)).matches("[-+]\\d+% from .*s");
  }

  @Test
  void devicesAreCompared() throws Exception {
    // The two drivers choose different local sizes.
    Device usual =
        run(write(
                "size.cl",
                "kernel void size(global int *out) { int i = get_global_id(0); out[i] = i == 5 ? get_local_size(0) : 0; }"))
            .device();
    Device oclgrind = DeviceChoice.list().oclgrind().orElseThrow();
    ILaunchConfigurationWorkingCopy copy = onlyConfiguration().getWorkingCopy();
    LaunchSettings.read(copy).withDevices(List.of(usual.id(), oclgrind.id())).writeTo(copy);
    after(() -> LaunchCommands.launch(copy.doSave(), LaunchMode.RUN));
    select("out on " + oclgrind.label());
    Table mismatches = Widgets.under(view().control(), Table.class).get(1);
    assertThat(mismatches.getColumn(2).getText()).isEqualTo(oclgrind.label());
    assertThat(Widgets.rows(mismatches)).map(row -> row.get(0)).containsExactly("out[5]");
  }

  private <T extends Control> T drawn(String presentation, Class<T> widget) throws Exception {
    present(presentation);
    Events.waitUntil("it is drawn", view()::isSettled);
    return Widgets.only(view().control(), widget);
  }

  private String figures() {
    return Widgets.under(view().control(), Label.class).stream()
        .map(Label::getText)
        .filter(text -> text.startsWith("min "))
        .findFirst()
        .orElse("")
        .replaceAll("\\s+", " ");
  }
}

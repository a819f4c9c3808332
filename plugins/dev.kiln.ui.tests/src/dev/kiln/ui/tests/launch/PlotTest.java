package dev.kiln.ui.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.ui.plot.ColorScale;
import dev.kiln.ui.plot.Grid;
import dev.kiln.ui.plot.ImagePlot;
import dev.kiln.ui.plot.LinePlot;
import dev.kiln.ui.plot.Mesh;
import dev.kiln.ui.plot.Plot;
import dev.kiln.ui.plot.Range;
import dev.kiln.ui.plot.Raster;
import dev.kiln.ui.plot.Series;
import dev.kiln.ui.plot.SurfacePlot;
import dev.kiln.ui.tests.Events;
import dev.kiln.ui.tests.Widgets;
import dev.kiln.ui.tests.WorkbenchCase;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.LongToDoubleFunction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.ScrollBar;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

final class PlotTest extends WorkbenchCase {
  private final Shell shell = new Shell();
  private final AtomicLong reads = new AtomicLong();

  @AfterEach
  void close() {
    shell.dispose();
  }

  @Test
  void tableReadsOnlyWhatItShowsOfFiveBillionRows() throws Exception {
    Grid grid = open(Grid::new);
    Series series = series(5_000_000_000L, index -> 2.0 * index);
    grid.show(
        new Grid.Content(
            series.count(),
            List.of(new Grid.Column("value", 12)),
            (row, column) -> Range.text(series.values().applyAsDouble(row))));
    ScrollBar bar = grid.getVerticalBar();
    bar.setSelection(bar.getMaximum() / 2);
    bar.notifyListeners(SWT.Selection, null);
    Events.waitUntil("the page is read", grid::isSettled);
    assertThat(grid.page().firstRow()).isEqualTo(2_500_000_000L);
    grid.reveal(series.count() - 1);
    Events.waitUntil("the page is read", grid::isSettled);
    assertThat(grid.page().rows()).endsWith(List.of("9999999998"));
    assertThat(reads.get()).isLessThan(500);
  }

  @Test
  void linePlotKeepsOneSpikeAndZoomsToIt() throws Exception {
    LinePlot plot = open(LinePlot::new);
    plot.show(
        List.of(series(1_000_003, index -> index == 654_321 ? 9 : index == 5 ? Double.NaN : 1)));
    LinePlot.Frame all = settled(plot);
    assertThat(all.axes().vertical()).isEqualTo(new Range(1, 9));
    Widgets.mouse(plot, SWT.MouseVerticalWheel, all.axes().box().x, 50, 300);
    LinePlot.Frame start = settled(plot);
    assertThat(start.axes().horizontal()).isEqualTo(new Range(0, 4));
    Widgets.mouse(plot, SWT.MouseMove, start.axes().box().x, 50, 0);
    settled(plot);
    assertThat(plot.readout()).contains("[0]", "value = 1");
  }

  @Test
  void extremeRangesAreDrawn() throws Exception {
    LinePlot plot = open(LinePlot::new);
    double huge = Double.MAX_VALUE;
    double[][] cases = {
      {-huge, huge}, {huge, huge}, {0, Double.MIN_VALUE}, {1, Math.nextUp(1.0)}, {Double.NaN}
    };
    for (double[] values : cases) {
      plot.show(List.of(series(values.length, index -> values[(int) index])));
      Range drawn = settled(plot).axes().vertical();
      plot.update();
      assertThat(drawn.max()).isFinite().isGreaterThan(drawn.min());
    }
  }

  @Test
  void zoomedImageShowsEachCellsValue() throws Exception {
    ImagePlot plot = open(ImagePlot::new);
    plot.show(raster(100, ColorScale.HEAT, index -> index));
    ImagePlot.View fitted = settled(plot).view();
    int x = (int) (fitted.left() + 30.5 * fitted.cell());
    int y = (int) (fitted.top() + 20.5 * fitted.cell());
    Widgets.mouse(plot, SWT.MouseVerticalWheel, x, y, 45);
    Widgets.mouse(plot, SWT.MouseMove, x, y, 0);
    assertThat(settled(plot).labels()).anyMatch(label -> label.lines().contains("2030"));
    assertThat(plot.readout()).startsWith("x 30, y 20").endsWith("= 2030");
  }

  @Test
  void differenceImageShowsOneWrongPixelAmongMillions() throws Exception {
    ImagePlot plot = open(ImagePlot::new);
    plot.show(raster(1500, ColorScale.DIFFERENCE, index -> index == 1_234_567 ? 1 : 0));
    ImageData image = settled(plot).image();
    int[] pixels = new int[image.width * image.height];
    image.getPixels(0, 0, pixels.length, pixels, 0);
    assertThat(pixels).containsOnlyOnce(0xfff6c2);
  }

  @Test
  void surfaceFindsTheHeightAndTurns() throws Exception {
    List<Series> vertices =
        List.of(
            new Series("x", 400, index -> index % 20),
            new Series("y", 400, index -> Math.floorDiv(index, 20)),
            new Series("z", 400, index -> Math.sin((double) index)));
    SurfacePlot plot = open(SurfacePlot::new);
    plot.show(Mesh.of(vertices, 20));
    SurfacePlot.Frame before = settled(plot);
    assertThat(before.mesh().upName()).isEqualTo("z");
    Widgets.mouse(plot, SWT.MouseDown, 100, 100, 1);
    Widgets.mouse(plot, SWT.MouseMove, 160, 100, 0);
    assertThat(settled(plot).image().data).isNotEqualTo(before.image().data);
  }

  static <F> F settled(Plot<F> plot) throws Exception {
    Events.waitUntil("the plot is drawn", () -> plot.isSettled() && plot.frame() != null);
    return Objects.requireNonNull(plot.frame());
  }

  private Raster raster(long side, ColorScale scale, LongToDoubleFunction values) {
    return new Raster(
        List.of(series(side * side, values)),
        0,
        side,
        side,
        new Range(0, 1),
        scale,
        index -> List.of(Range.text(values.applyAsDouble(index))));
  }

  private Series series(long count, LongToDoubleFunction values) {
    Thread ui = Display.getCurrent().getThread();
    return new Series(
        "value",
        count,
        index -> {
          if (Thread.currentThread() == ui) {
            throw new AssertionError("Data was read on the UI thread");
          }
          reads.incrementAndGet();
          return values.applyAsDouble(index);
        });
  }

  private <T> T open(Function<Composite, T> widget) {
    shell.setLayout(new FillLayout());
    T made = widget.apply(shell);
    shell.setSize(640, 400);
    shell.open();
    Events.drain();
    return made;
  }
}

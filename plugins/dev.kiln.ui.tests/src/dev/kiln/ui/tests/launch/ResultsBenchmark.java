package dev.kiln.ui.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.ui.plot.Grid;
import dev.kiln.ui.plot.ImagePlot;
import dev.kiln.ui.plot.LinePlot;
import dev.kiln.ui.plot.Plot;
import dev.kiln.ui.plot.SurfacePlot;
import dev.kiln.ui.tests.Events;
import dev.kiln.ui.tests.Widgets;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import javax.imageio.ImageIO;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Scale;
import org.junit.jupiter.api.Test;

/**
 * Times from a user's action until its outcome is painted, with the view as large as the window.
 */
final class ResultsBenchmark extends LaunchCase {
  private static final int REPEATS = 21;
  private static final String WAVE =
      """
      kernel void wave(global float *out, float phase)
      {
          size_t i = get_global_id(0);
          out[i] = (float)(i % 10000) * phase - (float)(i / 10000);
      }
      """;

  @Test
  void warmRelaunch() throws Exception {
    assertThat(run(write("add.cl", ADD)).passed()).isTrue();
    for (int warmUp = 0; warmUp < REPEATS; warmUp++) {
      after(() -> action(view(), "Run Again").run());
    }
    report("Run Again, a small kernel", repeat(step -> action(view(), "Run Again").run(), true));
    report("a step of the slider", repeat(this::slide, true));
  }

  @Test
  void sliderOverAPicture() throws Exception {
    BufferedImage picture = new BufferedImage(3000, 2000, BufferedImage.TYPE_INT_RGB);
    picture.setRGB(0, 0, 3000, 2000, new Random(1).ints(3000 * 2000).toArray(), 0, 3000);
    ImageIO.write(picture, "png", project.getFile("in.png").getLocation().toFile());
    IFile run =
        writeRun(
            """
            kernel void dim(global const uchar4 *in, global uchar4 *out, float gain)
            {
                out[get_global_id(0)] = convert_uchar4_sat(gain * convert_float4(in[get_global_id(0)]));
            }
            """,
            """
            [buffers]
            in.file = "in.png"
            out.count = "in.count"
            [[step]]
            kernel = "dim"
            global = "in.count"
            args = ["in", "out", 0.5]
            """);
    assertThat(run(run).passed()).isTrue();
    report("a step of the slider, a PNG of 3000 x 2000", repeat(this::slide, true));
  }

  private void slide(int step) {
    Scale slider = Widgets.only(view().control(), Scale.class);
    slider.setSelection(step);
    slider.notifyListeners(SWT.Selection, null);
  }

  @Test
  void drawing() throws Exception {
    page.toggleZoom(page.getReference(view()));
    try {
      draw(10_000);
      draw(100_000_000);
    } finally {
      page.toggleZoom(page.getReference(view()));
    }
  }

  private void draw(long count) throws Exception {
    String run =
        """
        [buffers]
        out = { count = %1$d }
        [[step]]
        kernel = "wave"
        global = [%1$d]
        args = ["out", 0.5]
        [timing]
        warm_up = 0
        repeat = 1
        """;
    assertThat(run(writeRun(WAVE, run.formatted(count))).passed()).isTrue();
    String size = "%,d floats: ".formatted(count);
    Grid grid = Widgets.only(view().control(), Grid.class);
    report(
        size + "a jump in the table", repeat(step -> grid.reveal(count / REPEATS * step), false));
    for (String presentation : List.of("Image", "Line", "Histogram", "Surface")) {
      report(size + "first " + presentation, time(() -> present(presentation), false));
      Control plot = Widgets.only(view().control(), Plot.class);
      if (plot instanceof ImagePlot || plot instanceof LinePlot || plot instanceof SurfacePlot) {
        IntConsumer zoom =
            step -> Widgets.mouse(plot, SWT.MouseVerticalWheel, 500, 300, step % 4 < 2 ? 3 : -3);
        report(size + "a zoom of " + presentation, repeat(zoom, false));
      }
    }
  }

  private double repeat(IntConsumer action, boolean runs) {
    double[] millis = new double[REPEATS];
    Arrays.setAll(millis, step -> time(() -> action.accept(step), runs));
    Arrays.sort(millis);
    return millis[REPEATS / 2];
  }

  private double time(Runnable action, boolean runs) {
    Object before = view().results();
    Control control = view().control();
    Events.drain();
    long start = System.nanoTime();
    action.run();
    dispatchUntil(() -> (!runs || view().results() != before) && view().isSettled());
    AtomicBoolean painted = new AtomicBoolean();
    Listener paint = event -> painted.set(true);
    control.getDisplay().addFilter(SWT.Paint, paint);
    control.redraw(0, 0, control.getSize().x, control.getSize().y, true);
    dispatchUntil(painted::get);
    control.getDisplay().removeFilter(SWT.Paint, paint);
    return (double) (System.nanoTime() - start) / 1e6;
  }

  private static void dispatchUntil(BooleanSupplier done) {
    while (!done.getAsBoolean()) {
      if (!Display.getCurrent().readAndDispatch()) {
        Display.getCurrent().sleep();
      }
    }
  }

  private static void report(String what, double millis) {
    System.out.printf("%8.1f ms  %s%n", millis, what);
  }
}

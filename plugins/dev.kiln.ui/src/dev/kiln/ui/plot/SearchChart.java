package dev.kiln.ui.plot;

import dev.kiln.lang.source.Cancellation;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;

/** The time of each trial of a search, in the order tried, under a line for the best so far. */
public final class SearchChart extends Plot<SearchChart.Frame> {
  /** Slower trials sit on the top edge, or one of them would flatten the rest. */
  private static final int SLOWEST_DRAWN = 12;

  /** The time is NaN if the trial was rejected. */
  public record Trial(String description, double milliseconds) {}

  public record Frame(Axes axes, List<Trial> trials) {}

  private List<Trial> trials = List.of();

  public SearchChart(Composite parent) {
    super(parent, "Point to see values; × rejected, ▲ off the scale");
  }

  public void show(List<Trial> next) {
    trials = next;
    refresh();
  }

  @Override
  void forget() {
    trials = List.of();
  }

  @Override
  Function<Cancellation, Frame> frameWork(Rectangle area) {
    List<Trial> data = trials;
    Rectangle box = Axes.boxWithin(area, lineHeight());
    return cancellation -> {
      Range times = Range.EMPTY;
      for (Trial trial : data) {
        times = times.including(trial.milliseconds());
      }
      double top = times.max() > 0 ? Math.min(times.max(), times.min() * SLOWEST_DRAWN) * 1.1 : 1;
      Range across = new Range(0.5, Math.max(1, data.size()) + 0.5);
      return new Frame(new Axes(box, across, new Range(0, top).widened()), data);
    };
  }

  @Override
  Supplier<String> describe(Frame frame, int x, int y) {
    int index = (int) Math.round(frame.axes().valueAt(x)) - 1;
    boolean inside = index >= 0 && index < frame.trials().size();
    return () -> inside ? frame.trials().get(index).description() : "";
  }

  @Override
  void paint(GC gc, Rectangle area, Frame frame, Palette palette) {
    Axes axes = frame.axes();
    axes.paint(gc, palette, true, false);
    axes.paintTitle(gc, palette, "Kernel time in ms, by candidate in the order tried");
    gc.setAntialias(SWT.ON);
    int radius = frame.trials().size() > 200 ? 2 : 4;
    double best = Double.POSITIVE_INFINITY;
    for (int index = 0; index < frame.trials().size(); index++) {
      double time = frame.trials().get(index).milliseconds();
      int x = axes.x(index + 1);
      int y = time <= axes.vertical().max() ? axes.y(time) : axes.box().y;
      boolean improves = time < best;
      if (Double.isFinite(best)) {
        int bestY = Math.max(axes.box().y, axes.y(best));
        gc.setForeground(palette.good());
        gc.drawPolyline(new int[] {axes.x(index), bestY, x, bestY, x, improves ? y : bestY});
      }
      best = improves ? time : best;
      if (Double.isNaN(time)) {
        gc.setForeground(palette.bad());
        gc.drawLine(x - radius, y - radius, x + radius, y + radius);
        gc.drawLine(x - radius, y + radius, x + radius, y - radius);
      } else if (time > axes.vertical().max()) {
        gc.setBackground(palette.series(0));
        gc.fillPolygon(new int[] {x, y - radius, x + radius, y + radius, x - radius, y + radius});
      } else {
        gc.setBackground(improves ? palette.good() : palette.series(0));
        gc.fillOval(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1);
      }
    }
  }
}

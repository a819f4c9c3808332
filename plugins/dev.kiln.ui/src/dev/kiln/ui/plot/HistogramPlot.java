package dev.kiln.ui.plot;

import dev.kiln.lang.source.Cancellation;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** How many finite values fall in each of equal bins. Whole numbers get whole bins. */
public final class HistogramPlot extends Plot<HistogramPlot.Frame> {

  /** The counts. If {@code whole}, the edges lie halfway between whole numbers. */
  public record Bins(String name, Range edges, long[] counts, boolean whole) {
    double edge(int bin) {
      return edges.at((double) bin / counts.length);
    }
  }

  public record Frame(Axes axes, Bins bins) {
    int binAt(int x) {
      return (int) Math.floor(bins.edges().fractionOf(axes.valueAt(x)) * bins.counts().length);
    }
  }

  private @Nullable Bins bins;

  public HistogramPlot(Composite parent) {
    super(parent, "Point at a bar to see its count");
  }

  public void show(Bins counted) {
    bins = counted;
    refresh();
  }

  @Override
  void forget() {
    bins = null;
  }

  @Override
  @Nullable Function<Cancellation, Frame> frameWork(Rectangle area) {
    Bins data = bins;
    if (data == null) {
      return null;
    }
    Range up = new Range(0, Math.max(1, (double) Arrays.stream(data.counts()).max().orElse(0)));
    Frame frame = new Frame(new Axes(Axes.boxWithin(area, lineHeight()), data.edges(), up), data);
    return cancellation -> frame;
  }

  @Override
  Supplier<String> describe(Frame frame, int x, int y) {
    Bins data = frame.bins();
    int bin = frame.binAt(x);
    if (bin < 0 || bin >= data.counts().length) {
      return () -> "";
    }
    String from = Range.text(data.whole() ? Math.ceil(data.edge(bin)) : data.edge(bin));
    String to = Range.text(data.whole() ? Math.floor(data.edge(bin + 1)) : data.edge(bin + 1));
    long count = data.counts()[bin];
    double percent = 100.0 * count / Math.max(1, Arrays.stream(data.counts()).sum());
    return () ->
        "%s:  %,d (%.1f%%)".formatted(from.equals(to) ? from : from + " to " + to, count, percent);
  }

  @Override
  void paint(GC gc, Rectangle area, Frame frame, Palette palette) {
    Axes axes = frame.axes();
    Bins data = frame.bins();
    axes.paint(gc, palette, data.whole(), true);
    axes.paintTitle(gc, palette, "Elements by value of " + data.name());
    Point pointer = pointer();
    int pointed = pointer == null ? -1 : frame.binAt(pointer.x);
    for (int bin = 0; bin < data.counts().length; bin++) {
      long count = data.counts()[bin];
      int left = axes.x(data.edge(bin));
      int width = axes.x(data.edge(bin + 1)) - left;
      int height = Math.max(count > 0 ? 2 : 0, axes.y(0) - axes.y((double) count));
      gc.setBackground(palette.series(bin == pointed ? 1 : 0));
      gc.fillRectangle(left, axes.y(0) - height, width > 3 ? width - 1 : width, height);
    }
  }
}

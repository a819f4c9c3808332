package dev.kiln.ui.plot;

import static java.util.stream.Collectors.joining;

import dev.kiln.lang.source.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** Values against their index. Where many share a pixel, it shows their least and greatest. */
public final class LinePlot extends Plot<LinePlot.Frame> {
  private static final int FEWEST_SHOWN = 4;

  /** The values at one place along the horizontal axis; an empty range is a gap. */
  public record Sample(long index, Range values) {}

  public record Frame(Axes axes, List<Series> series, List<List<Sample>> lines, boolean dense) {}

  private List<Envelope> envelopes = List.of();
  private long count;
  private Range shown = new Range(0, 1);

  public LinePlot(Composite parent) {
    super(parent, "Scroll to zoom, drag to pan, double-click to see all");
  }

  /** Shows series of one length. The zoom stays if that length does. */
  public void show(List<Series> series) {
    envelopes = series.stream().map(Envelope::new).toList();
    if (count != series.get(0).count()) {
      count = series.get(0).count();
      resetView();
    }
    refresh();
  }

  @Override
  void forget() {
    envelopes = List.of();
    count = 0;
  }

  @Override
  void resetView() {
    shown = new Range(0, Math.max(1, count - 1));
  }

  @Override
  void zoom(double factor, int x, int y) {
    Rectangle box = Axes.boxWithin(area(), lineHeight());
    double fraction = (double) (x - box.x) / box.width;
    double width = Math.max(FEWEST_SHOWN, (shown.max() - shown.min()) / factor);
    moveTo(shown.at(fraction) - fraction * width, width);
  }

  @Override
  void drag(int dx, int dy) {
    double width = shown.max() - shown.min();
    moveTo(shown.min() - dx * width / Axes.boxWithin(area(), lineHeight()).width, width);
  }

  private void moveTo(double first, double wanted) {
    double last = Math.max(1, count - 1);
    double width = Math.min(wanted, last);
    double from = Math.max(0, Math.min(first, last - width));
    shown = new Range(from, from + width);
  }

  @Override
  @Nullable Function<Cancellation, Frame> frameWork(Rectangle area) {
    List<Envelope> data = envelopes;
    Range across = shown;
    Rectangle box = Axes.boxWithin(area, lineHeight());
    return data.isEmpty() ? null : cancellation -> reduce(data, across, box, cancellation);
  }

  private static Frame reduce(
      List<Envelope> data, Range across, Rectangle box, Cancellation cancellation) {
    long from = (long) across.min();
    long span = Math.min(data.get(0).series().count(), (long) Math.ceil(across.max()) + 1) - from;
    long steps = Math.min(span, box.width);
    Range up = Range.EMPTY;
    List<List<Sample>> lines = new ArrayList<>();
    for (Envelope envelope : data) {
      envelope.prepare(cancellation);
      List<Sample> line = new ArrayList<>();
      for (long step = 0; step < steps; step++) {
        long start = from + span * step / steps;
        Range values = envelope.over(start, from + span * (step + 1) / steps);
        line.add(new Sample(start, values));
        up = up.including(values.min()).including(values.max());
      }
      lines.add(line);
    }
    List<Series> series = data.stream().map(Envelope::series).toList();
    return new Frame(new Axes(box, across, up.widened()), series, lines, steps < span);
  }

  @Override
  Supplier<String> describe(Frame frame, int x, int y) {
    long index = Math.round(frame.axes().valueAt(x));
    if (index < 0 || index >= frame.series().get(0).count()) {
      return () -> "";
    }
    return () ->
        frame.series().stream()
            .map(series -> series.name() + " = " + Range.text(series.get(index)))
            .collect(joining("    ", "[" + index + "]    ", ""));
  }

  @Override
  void paint(GC gc, Rectangle area, Frame frame, Palette palette) {
    Axes axes = frame.axes();
    Rectangle box = axes.box();
    axes.paint(gc, palette, true, false);
    axes.paintLegend(gc, palette, frame.series().stream().map(Series::name).toList());
    gc.setClipping(box.x - 3, box.y - 3, box.width + 7, box.height + 7);
    Point pointer = pointer();
    if (pointer != null && !readout().isEmpty()) {
      int x = axes.x(Math.rint(axes.valueAt(pointer.x)));
      gc.setForeground(palette.faint());
      gc.drawLine(x, box.y, x, box.y + box.height);
    }
    gc.setAntialias(frame.dense() ? SWT.OFF : SWT.ON);
    gc.setAlpha(frame.dense() && frame.lines().size() > 1 ? 170 : 255);
    for (int index = 0; index < frame.lines().size(); index++) {
      gc.setForeground(palette.series(index));
      gc.setBackground(palette.series(index));
      paintLine(gc, frame, frame.lines().get(index));
    }
    gc.setAlpha(255);
  }

  private static void paintLine(GC gc, Frame frame, List<Sample> line) {
    Axes axes = frame.axes();
    int dot = line.size() * 10 < axes.box().width ? 3 : 1;
    Sample previous = null;
    for (Sample sample : line) {
      if (sample.values().min() > sample.values().max()) {
        previous = null;
        continue;
      }
      int x = axes.x((double) sample.index());
      int top = axes.y(sample.values().max());
      int bottom = axes.y(sample.values().min());
      if (frame.dense()) {
        if (previous != null) {
          top = Math.min(top, axes.y(previous.values().min()));
          bottom = Math.max(bottom, axes.y(previous.values().max()));
        }
        gc.fillRectangle(x, top, 2, bottom - top + 2);
      } else {
        if (previous != null) {
          gc.drawLine(axes.x((double) previous.index()), axes.y(previous.values().max()), x, top);
        }
        gc.fillOval(x - dot, top - dot, 2 * dot + 1, 2 * dot + 1);
      }
      previous = sample;
    }
  }
}

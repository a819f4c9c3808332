package dev.kiln.ui.plot;

import dev.kiln.lang.source.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/**
 * A picture or a heat map. It reads one element for each pixel of the screen, so its cost does not
 * grow with the data. Zoomed far in, each cell shows its numbers.
 */
public final class ImagePlot extends Plot<ImagePlot.Frame> {
  private static final int MARGIN = 8;
  private static final int LEGEND_WIDTH = 104;
  private static final int LARGEST_CELL = 320;
  private static final int SMALLEST_LABELLED_CELL = 56;

  /** The raster's top left corner on the screen, and the side of a cell in pixels. */
  public record View(double left, double top, double cell) {
    long column(double x) {
      return (long) Math.floor((x - left) / cell);
    }

    long row(double y) {
      return (long) Math.floor((y - top) / cell);
    }
  }

  public record Label(Point centre, List<String> lines, boolean onDark) {}

  public record Frame(Raster raster, View view, ImageData image, List<Label> labels) {}

  private @Nullable Raster raster;
  private @Nullable View chosen;

  public ImagePlot(Composite parent) {
    super(parent, "Scroll to zoom in to the values, drag to pan, double-click to fit");
  }

  /** The zoom stays if the size does. */
  public void show(Raster next) {
    if (raster == null || raster.width() != next.width() || raster.height() != next.height()) {
      resetView();
    }
    raster = next;
    refresh();
  }

  @Override
  void forget() {
    raster = null;
  }

  @Override
  void resetView() {
    chosen = null;
  }

  @Override
  void zoom(double factor, int x, int y) {
    if (raster != null) {
      View view = view(raster);
      double cell =
          Math.max(fitted(raster).cell() / 2, Math.min(LARGEST_CELL, view.cell() * factor));
      double grown = cell / view.cell();
      chosen = new View(x - (x - view.left()) * grown, y - (y - view.top()) * grown, cell);
    }
  }

  @Override
  void drag(int dx, int dy) {
    if (raster != null) {
      View view = view(raster);
      chosen = new View(view.left() + dx, view.top() + dy, view.cell());
    }
  }

  private View view(Raster data) {
    return chosen != null ? chosen : fitted(data);
  }

  private View fitted(Raster data) {
    Rectangle area = pictureWithin(area(), data);
    double across = Math.max(1, area.width - 2.0 * MARGIN) / data.width();
    double down = Math.max(1, area.height - 2.0 * MARGIN) / data.height();
    double cell = Math.min(LARGEST_CELL / 2.0, Math.min(across, down));
    return new View(
        (area.width - cell * data.width()) / 2, (area.height - cell * data.height()) / 2, cell);
  }

  private static Rectangle pictureWithin(Rectangle area, Raster data) {
    int width = Math.max(1, area.width - (data.scale() == null ? 0 : LEGEND_WIDTH));
    return new Rectangle(0, 0, width, area.height);
  }

  @Override
  @Nullable Function<Cancellation, Frame> frameWork(Rectangle area) {
    Raster data = raster;
    if (data == null) {
      return null;
    }
    View view = view(data);
    Rectangle picture = pictureWithin(area, data);
    Palette palette = Palette.of(this);
    boolean labelled =
        view.cell() >= Math.max(SMALLEST_LABELLED_CELL, lineHeight() * data.channels().size());
    return cancellation ->
        new Frame(
            data,
            view,
            draw(data, view, picture, palette, cancellation).toImageData(),
            labelled ? labels(data, view, picture, Palette.rgb(palette.paper())) : List.of());
  }

  private static Pixels draw(
      Raster data, View view, Rectangle area, Palette palette, Cancellation cancellation) {
    int paper = Palette.rgb(palette.paper());
    int check = Palette.rgb(palette.rule());
    Pixels pixels = Pixels.filled(area.width, area.height, paper);
    boolean peaks = data.scale() == ColorScale.DIFFERENCE && view.cell() < 1;
    long[] columns = new long[area.width + 1];
    Arrays.setAll(columns, x -> view.column(x));
    for (int y = 0; y < area.height; y++) {
      cancellation.throwIfCancelled();
      long row = view.row(y);
      long lastIndex = -1;
      int rgb = paper;
      for (int x = 0; x < area.width; x++) {
        long index =
            peaks
                ? data.peakIn(columns[x], row, columns[x + 1], view.row(y + 1))
                : data.indexAt(columns[x], row);
        if (index >= 0) {
          if (index != lastIndex || x % 8 == 0) {
            rgb = data.rgb(index, ((x ^ y) & 8) == 0 ? paper : check);
            lastIndex = index;
          }
          pixels.rgb()[y * area.width + x] = rgb;
        }
      }
    }
    return pixels;
  }

  private static List<Label> labels(Raster data, View view, Rectangle area, int paper) {
    List<Label> labels = new ArrayList<>();
    for (long row = view.row(0); row <= view.row(area.height); row++) {
      for (long column = view.column(0); column <= view.column(area.width); column++) {
        long index = data.indexAt(column, row);
        if (index >= 0) {
          Point centre =
              new Point(
                  (int) (view.left() + (column + 0.5) * view.cell()),
                  (int) (view.top() + (row + 0.5) * view.cell()));
          labels.add(
              new Label(
                  centre, data.values().apply(index), Palette.isDark(data.rgb(index, paper))));
        }
      }
    }
    return labels;
  }

  @Override
  Supplier<String> describe(Frame frame, int x, int y) {
    long column = frame.view().column(x);
    long row = frame.view().row(y);
    long index = x < frame.image().width ? frame.raster().indexAt(column, row) : -1;
    return () ->
        index < 0
            ? ""
            : "x %d, y %d    [%d] = %s"
                .formatted(
                    column, row, index, String.join(", ", frame.raster().values().apply(index)));
  }

  @Override
  void paint(GC gc, Rectangle area, Frame frame, Palette palette) {
    Pixels.paint(gc, frame.image());
    ColorScale scale = frame.raster().scale();
    if (scale != null) {
      paintLegend(gc, frame.image().width + MARGIN, area.height, scale, frame.raster().range());
    }
    gc.setClipping(0, 0, frame.image().width, area.height);
    int line = gc.getFontMetrics().getHeight();
    int fits = (int) (frame.view().cell() / gc.stringExtent("0").x) - 1;
    for (Label label : frame.labels()) {
      gc.setForeground(Palette.color(label.onDark() ? 0xffffff : 0x000000));
      int side = (int) Math.ceil(frame.view().cell());
      gc.setAlpha(24);
      gc.drawRectangle(label.centre().x - side / 2, label.centre().y - side / 2, side, side);
      gc.setAlpha(255);
      int y = label.centre().y - line * label.lines().size() / 2;
      for (String value : label.lines()) {
        String text = shortened(value, fits);
        gc.drawString(text, label.centre().x - gc.stringExtent(text).x / 2, y, true);
        y += line;
      }
    }
  }

  /** Drops decimals, but never a digit that says how large the number is. */
  private static String shortened(String number, int length) {
    int point = number.indexOf('.');
    if (number.length() <= length) {
      return number;
    }
    boolean plain =
        point >= 0 && point < length - 1 && number.indexOf('e') + number.indexOf('E') < 0;
    return plain ? number.substring(0, length - 1) + "…" : "…";
  }

  private void paintLegend(GC gc, int x, int height, ColorScale scale, Range range) {
    int length = Math.max(2, height - 2 * MARGIN);
    for (int step = 0; step < length; step++) {
      gc.setBackground(Palette.color(scale.rgb(1 - step / (length - 1.0))));
      gc.fillRectangle(x, MARGIN + step, 12, 1);
    }
    int line = gc.getFontMetrics().getHeight();
    gc.setForeground(Palette.of(this).faint());
    for (int half = 0; half <= 2; half++) {
      String text = Range.text(range.at(1 - half / 2.0));
      gc.drawString(text, x + 17, MARGIN + (length - line) * half / 2, true);
    }
  }
}

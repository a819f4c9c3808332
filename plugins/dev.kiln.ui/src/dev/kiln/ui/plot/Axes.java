package dev.kiln.ui.plot;

import java.math.BigDecimal;
import java.util.List;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** The part of a chart that holds data, and the numbers along its edges. */
public record Axes(Rectangle box, Range horizontal, Range vertical) {
  /** The margins do not follow the labels, so that a chart stays still while its data changes. */
  static Rectangle boxWithin(Rectangle area, int lineHeight) {
    int left = lineHeight * 9 / 2;
    int top = lineHeight + 6;
    return new Rectangle(
        left,
        top,
        Math.max(1, area.width - left - lineHeight * 3 / 2),
        Math.max(1, area.height - top - lineHeight - 6));
  }

  int x(double value) {
    return box.x + (int) Math.round(horizontal.fractionOf(value) * box.width);
  }

  int y(double value) {
    return box.y + box.height - (int) Math.round(vertical.fractionOf(value) * box.height);
  }

  double valueAt(int x) {
    return horizontal.at((double) (x - box.x) / box.width);
  }

  void paint(GC gc, Palette palette, boolean wholeAcross, boolean wholeUp) {
    int line = gc.getFontMetrics().getHeight();
    int bottom = box.y + box.height;
    for (BigDecimal tick : vertical.ticks(box.height / (line * 5 / 2), wholeUp)) {
      int y = y(tick.doubleValue());
      gc.setForeground(palette.rule());
      gc.drawLine(box.x, y, box.x + box.width, y);
      String label = Range.text(tick);
      Point size = gc.stringExtent(label);
      gc.setForeground(palette.faint());
      gc.drawString(label, Math.max(2, box.x - size.x - 6), y - size.y / 2, true);
    }
    gc.setForeground(palette.faint());
    gc.drawLine(box.x, bottom, box.x + box.width, bottom);
    for (BigDecimal tick : horizontal.ticks(box.width / (line * 7), wholeAcross)) {
      int x = x(tick.doubleValue());
      gc.drawLine(x, bottom, x, bottom + 3);
      String label = Range.text(tick);
      int width = gc.stringExtent(label).x;
      gc.drawString(
          label, Math.min(x - width / 2, box.x + box.width + line - width), bottom + 4, true);
    }
  }

  void paintTitle(GC gc, Palette palette, String title) {
    gc.setForeground(palette.faint());
    gc.drawString(title, box.x, 2, true);
  }

  void paintLegend(GC gc, Palette palette, List<String> names) {
    int x = box.x;
    int line = gc.getFontMetrics().getHeight();
    gc.setForeground(palette.ink());
    for (int index = 0; index < names.size(); index++) {
      gc.setBackground(palette.series(index));
      gc.fillRoundRectangle(x, line / 2, 12, 4, 4, 4);
      gc.drawString(names.get(index), x + 16, 2, true);
      x += gc.stringExtent(names.get(index)).x + 32;
    }
  }
}

package dev.kiln.ui.layout;

import dev.kiln.lang.layout.StructLayout;
import dev.kiln.ui.plot.Palette;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** Draws a struct as rows of bytes: a colour for each field, and hatching for the holes. */
final class ByteMap {
  private static final int MARGIN = 8;
  private static final int NARROWEST_ROW = 16;
  private static final int HATCH = 6;

  private final Canvas canvas;
  private @Nullable StructLayout layout;
  private StructLayout.@Nullable Member selected;

  /** Where the rows lie, in pixels. A row holds more bytes when the struct would not fit. */
  private record Rows(int left, int width, int height, long bytes) {
    List<Rectangle> boxesOf(long offset, long size) {
      List<Rectangle> boxes = new ArrayList<>();
      for (long row = offset / bytes; row * bytes < offset + size; row++) {
        int from = x(Math.max(offset - row * bytes, 0));
        int to = x(Math.min(offset + size - row * bytes, bytes));
        boxes.add(
            new Rectangle(
                from, MARGIN + (int) row * height, Math.max(1, to - from - 1), height - 2));
      }
      return boxes;
    }

    private int x(long column) {
      return left + (int) ((double) column / bytes * width);
    }
  }

  ByteMap(Composite parent) {
    canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
    canvas.addPaintListener(event -> paint(event.gc));
    canvas.addListener(SWT.Resize, event -> canvas.redraw());
  }

  void show(@Nullable StructLayout shown, StructLayout.@Nullable Member member) {
    layout = shown;
    selected = member;
    canvas.redraw();
  }

  private void paint(GC gc) {
    Palette palette = Palette.of(canvas);
    gc.setBackground(palette.paper());
    gc.fillRectangle(canvas.getClientArea());
    StructLayout shown = layout;
    if (shown == null) {
      return;
    }
    Rows rows = rowsFor(shown, gc);
    gc.setForeground(palette.faint());
    for (long row = 0; row * rows.bytes() < shown.size(); row++) {
      String label = Long.toString(row * rows.bytes());
      gc.drawString(
          label,
          rows.left() - MARGIN - gc.stringExtent(label).x,
          MARGIN + (int) row * rows.height() + 4,
          true);
    }
    for (int i = 0; i < shown.members().size(); i++) {
      StructLayout.Member member = shown.members().get(i);
      if (member.paddingAfter() > 0) {
        rows.boxesOf(shown.startOfPaddingAfter(member), member.paddingAfter())
            .forEach(box -> hatch(gc, box, palette));
      }
      // A union's fields lie on one another, so only one can be shown.
      if (!shown.type().isUnion() || (selected == null ? i == 0 : member.equals(selected))) {
        Color colour = palette.series().get(i % palette.series().size());
        rows.boxesOf(member.offset(), member.size())
            .forEach(box -> fill(gc, box, member, colour, palette));
      }
    }
  }

  private Rows rowsFor(StructLayout shown, GC gc) {
    Rectangle area = canvas.getClientArea();
    int height = gc.getFontMetrics().getHeight() + 10;
    int fitting = Math.max(1, (area.height - 2 * MARGIN) / height);
    long bytes = NARROWEST_ROW;
    while (shown.size() > bytes * fitting) {
      bytes *= 2;
    }
    int left = 2 * MARGIN + gc.stringExtent(Long.toString(shown.size())).x;
    return new Rows(left, area.width - left - MARGIN, height, bytes);
  }

  private void fill(
      GC gc, Rectangle box, StructLayout.Member member, Color colour, Palette palette) {
    gc.setBackground(colour);
    gc.setAlpha(member.equals(selected) ? 150 : 70);
    gc.fillRectangle(box);
    gc.setAlpha(255);
    gc.setForeground(colour);
    gc.drawRectangle(box.x, box.y, box.width - 1, box.height - 1);
    gc.setForeground(palette.ink());
    gc.setClipping(box);
    gc.drawString(member.name(), box.x + 4, box.y + 4, true);
    gc.setClipping(canvas.getClientArea());
  }

  private void hatch(GC gc, Rectangle box, Palette palette) {
    gc.setForeground(palette.bad());
    gc.setAlpha(110);
    gc.setClipping(box);
    for (int x = box.x - box.height; x < box.x + box.width; x += HATCH) {
      gc.drawLine(x, box.y + box.height, x + box.height, box.y);
    }
    gc.setClipping(canvas.getClientArea());
    gc.setAlpha(255);
  }
}

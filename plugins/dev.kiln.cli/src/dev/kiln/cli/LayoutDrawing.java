package dev.kiln.cli;

import dev.kiln.lang.layout.StructLayout;
import java.util.Locale;

/** Draws a struct as text: a row for each field and hole, with a bar that shows where it lies. */
final class LayoutDrawing {
  private static final int WIDEST_BAR = 32;

  private final StringBuilder text = new StringBuilder();
  private final long size;
  private final int width;

  private LayoutDrawing(long size) {
    this.size = Math.max(1, size);
    width = (int) Math.min(WIDEST_BAR, this.size);
  }

  static String of(StructLayout layout) {
    LayoutDrawing drawing = new LayoutDrawing(layout.size());
    drawing.text.append(layout.name() + ": " + layout.summary() + "\n  offset    size\n");
    for (StructLayout.Member member : layout.members()) {
      String remark = member.isTriple() ? " (stored as 4 components)" : "";
      drawing.addRow(member.offset(), member.size(), "#", member.declaration() + remark);
      if (member.paddingAfter() > 0) {
        drawing.addRow(layout.startOfPaddingAfter(member), member.paddingAfter(), ".", "(padding)");
      }
    }
    return drawing.text.toString();
  }

  private void addRow(long offset, long bytes, String mark, String label) {
    int from = (int) Math.min(width - 1, Math.floor((double) offset * width / size));
    int to = (int) Math.min(width, Math.ceil((double) (offset + bytes) * width / size));
    String bar = " ".repeat(from) + mark.repeat(to - from) + " ".repeat(width - to);
    text.append(String.format(Locale.ROOT, "  %6d  %6d  |%s|  %s\n", offset, bytes, bar, label));
  }
}

package dev.kiln.assist.format;

/** How to indent: by {@code width} columns a level, which is also the width of a tab. */
public record Style(int width, boolean usesTabs) {
  public static final Style DEFAULT = new Style(4, false);

  public Style {
    width = Math.max(1, Math.min(width, 16));
  }

  String indentation(int columns) {
    return usesTabs
        ? "\t".repeat(columns / width) + " ".repeat(columns % width)
        : " ".repeat(columns);
  }

  /** The column that is reached by writing text at a column. */
  int advance(int column, String text, int start, int end) {
    int reached = column;
    for (int i = start; i < end; i++) {
      char c = text.charAt(i);
      reached =
          c == '\n' || c == '\r' ? 0 : c == '\t' ? reached + width - reached % width : reached + 1;
    }
    return reached;
  }
}

package dev.kiln.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Prints rows in columns. The first row holds the titles; a column with nothing else is left out.
 */
final class TextTable {
  private TextTable() {}

  static void print(List<List<String>> rows, PrintWriter out) {
    int[] widths =
        IntStream.range(0, rows.get(0).size()).map(column -> widthOf(rows, column)).toArray();
    for (List<String> row : rows) {
      out.println(
          IntStream.range(0, widths.length)
              .filter(column -> widths[column] > 0)
              .mapToObj(column -> padded(row.get(column), widths[column]))
              .collect(Collectors.joining("  "))
              .stripTrailing());
    }
  }

  private static int widthOf(List<List<String>> rows, int column) {
    int widest = rows.stream().skip(1).mapToInt(row -> row.get(column).length()).max().orElse(0);
    return widest == 0 ? 0 : Math.max(widest, rows.get(0).get(column).length());
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(width - text.length());
  }
}

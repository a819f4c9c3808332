package dev.kiln.run.files;

import dev.kiln.run.data.DataException;
import java.util.List;
import java.util.regex.Pattern;

/**
 * How a CSV file separates cells and marks decimals, judged from the lines of numbers at its start.
 *
 * @param mayBeOneColumn every line is like {@code 1,5}: two whole numbers, or one with a comma
 */
record CsvDialect(char separator, boolean decimalCommas, boolean mayBeOneColumn) {
  /** A single column of numbers with decimal commas. */
  static final CsvDialect ONE_COLUMN = new CsvDialect(';', true, false);

  private static final Pattern NOT_A_LABEL =
      Pattern.compile(
          "[-+−($€£]*\\h*[.,]?\\p{Nd}.*|.*\\h-?\\d+[.,]\\d+|[-+−]?(nan|inf|infinity|∞)|#[A-Z/0]+[!?]|#?n/?a|null|none|true|false|-",
          Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  static CsvDialect of(String start) {
    if (start.indexOf('\0') >= 0) {
      throw new DataException("it is not UTF-8 text; save it as CSV UTF-8");
    }
    List<String> lines =
        start.lines().filter(line -> line.matches("[\\s\",;|]*[-+−]?[.,]?\\d.*")).toList();
    String numbers = String.join("\n", lines);
    String unquoted = numbers.replaceAll("\"[^\"\n]*\"", "0");
    char separator =
        start.matches("(?s)\"?sep=.\"?\\R.*")
            ? start.charAt(start.indexOf('=') + 1)
            : (char)
                ";\t|,"
                    .chars()
                    .filter(mark -> unquoted.indexOf(mark) >= 0)
                    .findFirst()
                    .orElse(Pattern.compile("\\S +\\S").matcher(unquoted).find() ? ' ' : ',');
    String cells = separator == ',' ? numbers.replaceAll("(?m)(\"[^\"\n]*\")|,", "$1 ") : numbers;
    boolean decimalCommas =
        Pattern.compile(separator == ';' ? "\\d,\\d" : "\\b0,\\d|\\d,(\\d{1,2}|\\d{4,})\\b")
            .matcher(cells)
            .find();
    boolean mayBeOneColumn =
        separator == ','
            && unquoted.contains(",")
            && lines.stream()
                .allMatch(line -> line.strip().matches("-?\\d+(,\\d+([eE][-+]?\\d+)?)?"))
            && start.lines().noneMatch(line -> line.matches(".*\\p{L}.*,\\s*\"?\\p{L}.*"));
    return new CsvDialect(separator, decimalCommas, mayBeOneColumn);
  }

  /** Whether a cell is part of a title or a header, rather than a number or a failed one. */
  static boolean isLabel(String cell) {
    return !NOT_A_LABEL.matcher(cell).matches();
  }
}

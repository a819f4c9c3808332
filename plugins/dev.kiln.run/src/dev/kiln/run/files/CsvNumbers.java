package dev.kiln.run.files;

import dev.kiln.run.data.DataException;
import dev.kiln.run.data.Scalar;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads numbers as spreadsheets spell them, and refuses the spellings that have two meanings. */
final class CsvNumbers {

  private static final Pattern PLAIN =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)(e[-+]?\\d{1,4})?");
  private static final Pattern ONE_GROUP = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern COMMA_GROUPS =
      Pattern.compile("[-+]?[1-9]\\d{0,2}(,\\d{3}){1,12}(\\.\\d*)?");
  private static final Pattern POINT_GROUPS =
      Pattern.compile("[-+]?[1-9]\\d{0,2}(\\.\\d{3}){1,12}(,\\d*)?");
  private static final Pattern SPACE_GROUPS =
      Pattern.compile("[-+]?[1-9]\\d{0,2}([\\h'’]\\d{3}){1,12}([.,]\\d*)?");
  private static final int MAX_LENGTH = 1200;

  private final boolean decimalCommas;

  /** {@code decimalCommas} says that the file is known to use them. */
  CsvNumbers(boolean decimalCommas) {
    this.decimalCommas = decimalCommas;
  }

  long parse(String cell, Scalar scalar) {
    if (!scalar.isFloating() && isShortInteger(cell)) {
      return fitted(Long.parseLong(cell), cell, scalar);
    } else if (scalar.isFloating() && cell.length() <= MAX_LENGTH && !mayHaveGroups(cell)) {
      double value = PlainDecimal.parse(decimalCommas ? cell.replace(',', '.') : cell, scalar);
      if (!Double.isNaN(value)) {
        return floating(value, cell, scalar);
      }
    }
    String text = cell.replaceAll("^\\h+|\\h+$", "").replace('−', '-').toLowerCase(Locale.ROOT);
    if (scalar.isFloating() && text.matches("[-+]?(nan|inf|infinity|∞)")) {
      double magnitude = text.endsWith("nan") ? Double.NaN : Double.POSITIVE_INFINITY;
      return scalar.fromDouble(text.startsWith("-") ? -magnitude : magnitude);
    } else if (!scalar.isFloating() && text.matches("0x\\p{XDigit}{1,16}")) {
      return integer(new BigInteger(text.substring(2), 16), cell, scalar);
    }
    String plain = withoutGroups(text, cell);
    if (plain.length() > MAX_LENGTH || !PLAIN.matcher(plain).matches()) {
      boolean formatted = text.matches(".*\\d.*") && text.matches(".*[%()\\p{Sc}].*");
      throw new DataException(
          cell.isEmpty()
              ? "the cell is empty; write 0 or nan"
              : quoted(cell)
                  + " is not a number"
                  + (formatted ? "; format the cells as plain numbers" : ""));
    }
    return scalar.isFloating()
        ? floating(PlainDecimal.parse(plain.replaceFirst("^\\+", ""), scalar), cell, scalar)
        : whole(new BigDecimal(plain), cell, scalar);
  }

  /** The common cases are told without a regular expression. */
  private static boolean isShortInteger(String cell) {
    int start = cell.startsWith("-") ? 1 : 0;
    for (int index = start; index < cell.length(); index++) {
      if (cell.charAt(index) < '0' || cell.charAt(index) > '9') {
        return false;
      }
    }
    return cell.length() > start && cell.length() - start <= 18;
  }

  private boolean mayHaveGroups(String cell) {
    return decimalCommas && cell.indexOf('.') >= 0;
  }

  private String withoutGroups(String text, String cell) {
    if (text.indexOf(',') < 0 && !decimalCommas && PLAIN.matcher(text).matches()) {
      return text;
    } else if (ONE_GROUP.matcher(text).matches() && text.contains(",") != decimalCommas) {
      throw new DataException(
          quoted(cell)
              + " could have a decimal mark or a thousands separator; save it with no thousands separators");
    } else if (ONE_GROUP.matcher(text).matches()) {
      return text.replace(',', '.');
    } else if (COMMA_GROUPS.matcher(text).matches()) {
      return text.replace(",", "");
    } else if (POINT_GROUPS.matcher(text).matches()) {
      return text.replace(".", "").replace(',', '.');
    }
    return (SPACE_GROUPS.matcher(text).matches() ? text.replaceAll("[\\h'’]", "") : text)
        .replace(',', '.');
  }

  private static long floating(double value, String cell, Scalar scalar) {
    long bits = scalar.fromDouble(value);
    if (Double.isInfinite(scalar.toDouble(bits))) {
      throw doesNotFit(cell, scalar);
    }
    return bits;
  }

  private static long whole(BigDecimal number, String cell, Scalar scalar) {
    if (number.signum() != 0 && number.stripTrailingZeros().scale() > 0) {
      throw new DataException(quoted(cell) + " is not a whole number, and the type is " + scalar);
    } else if (number.scale() < 0 && number.precision() > 2) {
      throw new DataException(
          quoted(cell) + " has lost its last digits; format the cells as whole numbers");
    }
    return integer(number.toBigInteger(), cell, scalar);
  }

  private static long integer(BigInteger number, String cell, Scalar scalar) {
    if (number.bitLength() == Long.SIZE && number.signum() > 0 && scalar == Scalar.ULONG) {
      return number.longValue();
    } else if (number.bitLength() >= Long.SIZE) {
      throw doesNotFit(cell, scalar);
    }
    return fitted(number.longValue(), cell, scalar);
  }

  private static long fitted(long number, String cell, Scalar scalar) {
    if (!scalar.holds(Scalar.LONG, number)) {
      throw doesNotFit(cell, scalar);
    }
    return number;
  }

  private static DataException doesNotFit(String cell, Scalar scalar) {
    return new DataException(quoted(cell) + " does not fit " + scalar.withRange());
  }

  private static String quoted(String cell) {
    return "'" + (cell.length() > 40 ? cell.substring(0, 40) + "..." : cell) + "'";
  }
}

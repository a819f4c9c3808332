package dev.kiln.run.files;

import dev.kiln.run.data.Scalar;
import java.util.stream.DoubleStream;

/**
 * The common spelling of a floating-point number, read in one pass. {@code Float.parseFloat} is
 * several times slower, and is needed only where the rounding is in doubt.
 */
final class PlainDecimal {
  private static final int MOST_DIGITS = 18;

  /** These are exact, so scaling by one rounds once (Clinger, 1990). */
  private static final double[] POWERS =
      DoubleStream.iterate(1, power -> power * 10).limit(23).toArray();

  /** The bits of a double that a float lacks. */
  private static final int SPARE_BITS = 29;

  private PlainDecimal() {}

  /** The number, such that one more rounding makes it a scalar's; NaN for any other spelling. */
  static double parse(String cell, Scalar scalar) {
    int length = cell.length();
    int at = cell.startsWith("-") ? 1 : 0;
    long digits = 0;
    int significant = 0;
    int power = 0;
    boolean hasDigit = false;
    boolean hasPoint = false;
    for (; at < length; at++) {
      char character = cell.charAt(at);
      if (character >= '0' && character <= '9') {
        hasDigit = true;
        if (significant < MOST_DIGITS) {
          digits = digits * 10 + character - '0';
          significant += digits == 0 ? 0 : 1;
        } else {
          power++;
        }
        power -= hasPoint ? 1 : 0;
      } else if (character == '.' && !hasPoint) {
        hasPoint = true;
      } else {
        break;
      }
    }
    double exponent = at == length ? 0 : exponent(cell, at);
    if (!hasDigit || Double.isNaN(exponent)) {
      return Double.NaN;
    }
    double magnitude = scaled(digits, power + (int) exponent, scalar);
    if (Double.isNaN(magnitude)) {
      // Reading a float by way of double would round twice.
      return scalar == Scalar.FLOAT ? Float.parseFloat(cell) : Double.parseDouble(cell);
    }
    return cell.startsWith("-") ? -magnitude : magnitude;
  }

  /** Of the rest of the cell, such as {@code e-07}; NaN if that is something else. */
  private static double exponent(String cell, int start) {
    boolean negative = cell.startsWith("-", start + 1);
    int first = start + (negative || cell.startsWith("+", start + 1) ? 2 : 1);
    if ((cell.charAt(start) != 'e' && cell.charAt(start) != 'E')
        || first >= cell.length()
        || cell.length() - first > 4) {
      return Double.NaN;
    }
    int exponent = 0;
    for (int at = first; at < cell.length(); at++) {
      char digit = cell.charAt(at);
      if (digit < '0' || digit > '9') {
        return Double.NaN;
      }
      exponent = exponent * 10 + digit - '0';
    }
    return negative ? -exponent : exponent;
  }

  /** NaN if it might round to another scalar than the exact number does. */
  private static double scaled(long digits, int power, Scalar scalar) {
    if (Math.abs(power) >= POWERS.length) {
      return Double.NaN;
    }
    double value = power < 0 ? (double) digits / POWERS[-power] : (double) digits * POWERS[power];
    if (scalar != Scalar.FLOAT) {
      return digits < 1L << 53 ? value : Double.NaN;
    }
    // The value is within two of a double's last places, which matters only near a float's tie.
    long spare = Double.doubleToRawLongBits(value) & ((1L << SPARE_BITS) - 1);
    return Math.abs(spare - (1L << (SPARE_BITS - 1))) > 4 ? value : Double.NaN;
  }
}

package dev.kiln.run.data;

import java.math.BigDecimal;
import java.math.MathContext;

/** IEEE 754 binary16, which Java 17 lacks. */
final class Half {
  private static final int INFINITY = 0x7C00;
  private static final int QUIET_NAN = 0x7E00;

  private Half() {}

  static double toDouble(long bits) {
    int exponent = (int) (bits >> 10) & 0x1F;
    int fraction = (int) bits & 0x3FF;
    double magnitude;
    if (exponent == 0x1F) {
      magnitude = fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
    } else if (exponent == 0) {
      magnitude = fraction * 0x1p-24;
    } else {
      magnitude = (fraction | 0x400) * 0x1p-25 * (1 << exponent);
    }
    return (bits & 0x8000) == 0 ? magnitude : -magnitude;
  }

  /** Rounds once, to the nearest and then to even. */
  static long fromDouble(double value) {
    int sign = (int) (Double.doubleToRawLongBits(value) >>> 48) & 0x8000;
    double magnitude = Math.abs(value);
    if (!(magnitude < 0x1p16)) {
      return sign | (Double.isNaN(value) ? QUIET_NAN : INFINITY);
    }
    int exponent = Math.max(Math.getExponent(magnitude), -14);
    // The significand's leading bit, and any carry from rounding, add to the exponent's field.
    int significand = (int) Math.rint(Math.scalb(magnitude, 10 - exponent));
    return sign | (((exponent + 14) << 10) + significand);
  }

  /** The number with the fewest digits that rounds to these bits. */
  static double shortest(long bits) {
    double exact = toDouble(bits);
    for (int digits = 1; Double.isFinite(exact) && exact != Math.rint(exact); digits++) {
      double rounded = new BigDecimal(exact).round(new MathContext(digits)).doubleValue();
      if (fromDouble(rounded) == bits) {
        return rounded;
      }
    }
    return exact;
  }
}

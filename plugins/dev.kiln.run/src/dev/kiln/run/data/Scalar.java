package dev.kiln.run.data;

import java.math.BigInteger;
import java.util.Locale;

/**
 * A number's type. Every number travels as 64 <em>bits</em>, so nothing is rounded on the way: an
 * integer is extended by its sign, and a floating-point number is its own IEEE 754 pattern.
 */
public enum Scalar {
  CHAR(1),
  UCHAR(1),
  SHORT(2),
  USHORT(2),
  INT(4),
  UINT(4),
  LONG(8),
  ULONG(8),
  HALF(2),
  FLOAT(4),
  DOUBLE(8);

  private final int bytes;
  private final boolean floating = ordinal() >= 8;
  private final boolean signedInteger = ordinal() < 8 && ordinal() % 2 == 0;

  Scalar(int bytes) {
    this.bytes = bytes;
  }

  public int bytes() {
    return bytes;
  }

  public boolean isFloating() {
    return floating;
  }

  public boolean isSignedInteger() {
    return signedInteger;
  }

  /** Keeps the low bits that this type has, as a C conversion between integers does. */
  public long wrap(long bits) {
    int spare = 64 - 8 * bytes;
    return signedInteger ? bits << spare >> spare : bits << spare >>> spare;
  }

  public double toDouble(long bits) {
    if (this == FLOAT) {
      return Float.intBitsToFloat((int) bits);
    } else if (this == DOUBLE) {
      return Double.longBitsToDouble(bits);
    } else if (this == HALF) {
      return Half.toDouble(bits);
    }
    return this == ULONG && bits < 0 ? 2.0 * (double) ((bits >>> 1) | (bits & 1)) : (double) bits;
  }

  /** Rounds to a floating type, or truncates and saturates to an integer type. */
  public long fromDouble(double value) {
    if (this == FLOAT) {
      return Integer.toUnsignedLong(Float.floatToRawIntBits((float) value));
    } else if (this == DOUBLE) {
      return Double.doubleToRawLongBits(value);
    } else if (this == HALF) {
      return Half.fromDouble(value);
    } else if (this == ULONG) {
      return value < 0x1p63 ? Math.max(0, (long) value) : (long) (value - 0x1p63) | Long.MIN_VALUE;
    }
    return Math.max(min(), Math.min(max(), (long) value));
  }

  /** A number of another type as this one, by C's rules. */
  public long convert(Scalar from, long bits) {
    if (from == this) {
      return bits;
    } else if (!from.isFloating() && !isFloating()) {
      return wrap(bits);
    } else if (this == FLOAT && !from.isFloating()) {
      // Going by way of double would round twice.
      return fromDouble(
          from == ULONG && bits < 0 ? 2f * (float) ((bits >>> 1) | (bits & 1)) : (float) bits);
    }
    return fromDouble(from.toDouble(bits));
  }

  /** The least value of an integer type. */
  public long min() {
    return signedInteger ? -1L << (8 * bytes - 1) : 0;
  }

  /** The bits of an integer type's greatest value. */
  public long max() {
    return signedInteger ? ~min() : wrap(-1);
  }

  /** Whether an integer of another type keeps its value in this integer type. */
  public boolean holds(Scalar from, long bits) {
    return wrap(bits) == bits && (bits >= 0 || signedInteger == from.signedInteger);
  }

  public BigInteger toBigInteger(long bits) {
    return new BigInteger(text(bits));
  }

  /** Digits that read back as the same number. */
  public String text(long bits) {
    if (!isFloating()) {
      return this == ULONG ? Long.toUnsignedString(bits) : Long.toString(bits);
    }
    double value = this == HALF ? Half.shortest(bits) : toDouble(bits);
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "nan" : value < 0 ? "-inf" : "inf";
    } else if (value != 0 && value == Math.rint(value) && Math.abs(value) < 1e10) {
      return Long.toString((long) value);
    }
    String digits = this == FLOAT ? Float.toString((float) value) : Double.toString(value);
    return digits.equals("0.0") ? "0" : digits.replace(".0E", "E").replace('E', 'e');
  }

  /** The type and the numbers that it holds, for messages. */
  public String withRange() {
    return switch (this) {
      case HALF -> "half (up to 65504)";
      case FLOAT -> "float (up to 3.4028235e38)";
      case DOUBLE -> "double (up to 1.8e308)";
      default -> this + " (" + text(min()) + " to " + text(max()) + ")";
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}

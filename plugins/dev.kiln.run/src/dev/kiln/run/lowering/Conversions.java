package dev.kiln.run.lowering;

import dev.kiln.run.data.Column;
import dev.kiln.run.data.DataException;
import dev.kiln.run.data.Scalar;
import java.util.function.LongUnaryOperator;

/**
 * How a run file's number is stored in a column. One that is spelled out must keep its value. One
 * that varies with the index is assigned as in C, where integers wrap and fractions are cut off.
 */
final class Conversions {
  private Conversions() {}

  /** The operator throws {@link DataException} for a number that does not fit. */
  static LongUnaryOperator of(Scalar from, Column column, boolean isConstant) {
    Scalar to = column.scalar();
    if (column.isNormalised() && from.isFloating()) {
      return bits -> level(from, bits, column);
    } else if (column.shift() != Column.WHOLE) {
      return bits ->
          checked(
              bits >= 0 && bits <= column.levels(),
              bits,
              from,
              bits,
              "a channel of 0 to " + column.levels());
    } else if (from == to) {
      return bits -> bits;
    } else if (to.isFloating()) {
      return bits -> {
        long stored = to.convert(from, bits);
        return fitted(
            Double.isFinite(to.toDouble(stored)) || !Double.isFinite(from.toDouble(bits)),
            stored,
            from,
            bits,
            to);
      };
    } else if (from.isFloating()) {
      return bits -> {
        double value = from.toDouble(bits);
        long stored = to.fromDouble(value);
        double lost = Math.abs(to.toDouble(stored) - value);
        return fitted(isConstant ? lost == 0 : lost < 1, stored, from, bits, to);
      };
    }
    // "0xffffffff" is a uint, and a common way to spell an int's bits.
    boolean spellsBits = from.bytes() == to.bytes() && !from.isSignedInteger();
    return !isConstant || spellsBits
        ? to::wrap
        : bits -> fitted(to.holds(from, bits), bits, from, bits, to);
  }

  private static long level(Scalar from, long bits, Column column) {
    double value = from.toDouble(bits);
    boolean signed = column.scalar().isSignedInteger();
    return checked(
        value <= 1 && value >= (signed ? -1 : 0),
        (long) Math.rint(value * column.levels()),
        from,
        bits,
        signed ? "a normalised channel (-1.0 to 1.0)" : "a normalised channel (0.0 to 1.0)");
  }

  private static long fitted(boolean fits, long stored, Scalar from, long bits, Scalar to) {
    return fits ? stored : checked(false, stored, from, bits, to.withRange());
  }

  private static long checked(boolean fits, long stored, Scalar from, long bits, String target) {
    if (!fits) {
      throw new DataException(from.text(bits) + " does not fit " + target);
    }
    return stored;
  }
}

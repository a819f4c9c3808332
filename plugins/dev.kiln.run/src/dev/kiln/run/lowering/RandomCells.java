package dev.kiln.run.lowering;

import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.Cells;
import dev.kiln.run.data.Column;
import dev.kiln.run.data.DataException;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.expression.Lane;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.function.LongUnaryOperator;

/**
 * Seeded numbers. The n-th is the n-th output of SplitMix64, which needs none of those before it.
 * Stored expectations depend on these numbers, so they must never change.
 */
final class RandomCells implements Cells {
  private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

  private final long seed;
  private final LongUnaryOperator[] distributions;

  RandomCells(Run.Data.Random random, ElementType type, Scope scope) {
    Value seedValue = random.seed();
    seed =
        seedValue == null ? 0 : scope.whole(seedValue, "the seed", Long.MIN_VALUE, Long.MAX_VALUE);
    Lane first = scope.number(random.bounds().items().get(0));
    Lane second = scope.number(random.bounds().items().get(1));
    distributions =
        RunError.blaming(
            random.bounds(),
            "does-not-fit",
            () ->
                type.columns().stream()
                    .map(column -> distribution(random.normal(), first, second, column))
                    .toArray(LongUnaryOperator[]::new));
  }

  @Override
  public long bits(long index, int column) {
    return distributions[column].applyAsLong(
        mix(seed + (index * distributions.length + column + 1) * GOLDEN_GAMMA));
  }

  private static LongUnaryOperator distribution(
      boolean normal, Lane first, Lane second, Column column) {
    double a = first.scalar().toDouble(first.at(0));
    double b = second.scalar().toDouble(second.at(0));
    Scalar scalar = column.scalar();
    if (!Double.isFinite(a) || !Double.isFinite(b) || (normal ? b < 0 : b < a)) {
      throw new DataException(
          normal
              ? "'normal' takes a mean and a deviation of at least 0"
              : "'uniform' takes a finite low end, then a high one");
    } else if (normal && !scalar.isFloating()) {
      throw new DataException("'normal' makes floating-point numbers, not " + scalar);
    } else if (normal) {
      // Box and Muller's method; StrictMath gives the same bits on every machine.
      return word ->
          scalar.fromDouble(
              a
                  + b
                      * StrictMath.sqrt(-2 * StrictMath.log(1 - fraction(word)))
                      * StrictMath.cos(2 * Math.PI * fraction(mix(word))));
    } else if (!scalar.isFloating() && !(column.isNormalised() && b <= 1)) {
      return integers(ceiling(first), ceiling(second), column);
    }
    LongUnaryOperator store = Conversions.of(Scalar.DOUBLE, column, true);
    long low = store.applyAsLong(Double.doubleToRawLongBits(a));
    long high = store.applyAsLong(Double.doubleToRawLongBits(b));
    return word -> {
      double fraction = fraction(word);
      double value = a * (1 - fraction) + b * fraction;
      if (!scalar.isFloating()) {
        return store.applyAsLong(Double.doubleToRawLongBits(value));
      }
      // Rounding can reach the high end, which is left out.
      long bits = scalar.fromDouble(value);
      return bits == high ? low : bits;
    };
  }

  private static LongUnaryOperator integers(BigInteger low, BigInteger high, Column column) {
    Scalar scalar = column.scalar();
    BigInteger last = high.subtract(BigInteger.ONE).max(low);
    BigInteger max =
        scalar.toBigInteger(column.shift() == Column.WHOLE ? scalar.max() : column.levels());
    if (low.compareTo(scalar.toBigInteger(scalar.min())) < 0 || last.compareTo(max) > 0) {
      throw new DataException(
          "numbers from %s to %s do not fit %s".formatted(low, last, scalar.withRange()));
    }
    long start = low.longValue();
    long span = last.subtract(low).longValue() + 1;
    return word -> span == 0 ? word : start + Long.remainderUnsigned(word, span);
  }

  private static BigInteger ceiling(Lane bound) {
    Scalar scalar = bound.scalar();
    return scalar.isFloating()
        ? new BigDecimal(scalar.toDouble(bound.at(0)))
            .setScale(0, RoundingMode.CEILING)
            .toBigInteger()
        : scalar.toBigInteger(bound.at(0));
  }

  private static double fraction(long word) {
    return (double) (word >>> 11) * 0x1p-53;
  }

  private static long mix(long state) {
    long word = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    word = (word ^ (word >>> 27)) * 0x94D049BB133111EBL;
    return word ^ (word >>> 31);
  }
}

package dev.kiln.run.data;

import java.util.ArrayList;
import java.util.List;

/**
 * How far a number may be from the expected one; any one bound is enough. NaN matches NaN, zero
 * matches minus zero, and an infinity matches only itself. An integer's ulp is 1.
 */
public record Tolerance(double abs, double rel, double ulp) {
  public static final Tolerance EXACT = new Tolerance(0, 0, 0);

  public boolean accepts(Scalar scalar, long expectedBits, long actualBits) {
    double expected = scalar.toDouble(expectedBits);
    double actual = scalar.toDouble(actualBits);
    if (!Double.isFinite(expected) || !Double.isFinite(actual)) {
      return Double.compare(expected, actual) == 0;
    }
    double distance = distance(scalar, expectedBits, actualBits);
    return distance <= abs
        || distance <= rel * Math.abs(expected)
        || ulpsApart(scalar, expectedBits, actualBits) <= ulp;
  }

  /** The absolute difference, which is not zero even for 64-bit integers that differ by one. */
  static double distance(Scalar scalar, long first, long second) {
    return scalar.isFloating()
        ? Math.abs(scalar.toDouble(first) - scalar.toDouble(second))
        : ulpsApart(scalar, first, second);
  }

  private static double ulpsApart(Scalar scalar, long first, long second) {
    long a = rank(scalar, first);
    long b = rank(scalar, second);
    return Scalar.ULONG.toDouble(a > b ? a - b : b - a);
  }

  /** The number's place, as a signed count, among all the numbers of its type. */
  private static long rank(Scalar scalar, long bits) {
    long sign = 1L << (8 * scalar.bytes() - 1);
    if (scalar.isFloating()) {
      return (bits & sign) == 0 ? bits : -(bits & ~sign);
    }
    return scalar == Scalar.ULONG ? bits ^ sign : bits;
  }

  @Override
  public String toString() {
    List<String> names = List.of("abs ", "rel ", "ulp ");
    double[] bounds = {abs, rel, ulp};
    List<String> parts = new ArrayList<>();
    for (int index = 0; index < bounds.length; index++) {
      if (bounds[index] > 0) {
        parts.add(names.get(index) + Scalar.DOUBLE.text(Double.doubleToLongBits(bounds[index])));
      }
    }
    return parts.isEmpty() ? "exact" : String.join(" or ", parts);
  }
}

package dev.kiln.ui.plot;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/** An interval of finite numbers. Sums are halved first, so the widest doubles do not overflow. */
public record Range(double min, double max) {
  /** Holds nothing, and becomes whatever is included in it. */
  static final Range EMPTY = new Range(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

  Range including(double value) {
    return Double.isFinite(value) ? new Range(Math.min(min, value), Math.max(max, value)) : this;
  }

  /** This range, or one around it where it has no width to draw. */
  public Range widened() {
    if (!(min <= max)) {
      return new Range(0, 1);
    }
    if (halfWidth() > 0) {
      return this;
    }
    double margin = Math.max(1, Math.abs(min) / 1024);
    return including(min - margin).including(max + margin);
  }

  double fractionOf(double value) {
    return (value / 2 - min / 2) / halfWidth();
  }

  double at(double fraction) {
    return min * (1 - fraction) + max * fraction;
  }

  /** About {@code wanted} multiples of 1, 2 or 5 times a power of ten. */
  List<BigDecimal> ticks(int wanted, boolean whole) {
    double rough = Math.max(whole ? 1 : Double.MIN_NORMAL, halfWidth() / Math.max(2, wanted) * 2);
    int power = (int) Math.floor(Math.log10(rough));
    double leading = rough / Math.pow(10, power);
    int digit = leading < 1.5 ? 1 : leading < 3.5 ? 2 : leading < 7.5 ? 5 : 10;
    BigDecimal step = BigDecimal.valueOf(digit).scaleByPowerOfTen(power);
    BigDecimal last = BigDecimal.valueOf(max);
    List<BigDecimal> ticks = new ArrayList<>();
    BigDecimal tick = BigDecimal.valueOf(min).divide(step, 0, RoundingMode.CEILING).multiply(step);
    for (; tick.compareTo(last) <= 0; tick = tick.add(step)) {
      ticks.add(tick);
    }
    return ticks;
  }

  /** Six significant digits, or all of a whole number's. */
  public static String text(double value) {
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "NaN" : value > 0 ? "inf" : "-inf";
    }
    BigDecimal exact = BigDecimal.valueOf(value);
    boolean whole = value == Math.rint(value) && Math.abs(value) < 1e12;
    return text(whole ? exact : exact.round(new MathContext(6)));
  }

  static String text(BigDecimal value) {
    BigDecimal shortest = value.stripTrailingZeros();
    int power = shortest.precision() - shortest.scale();
    return power > -5 && power <= 12
        ? shortest.toPlainString()
        : shortest.toString().replace("E+", "e").replace('E', 'e');
  }

  private double halfWidth() {
    return max / 2 - min / 2;
  }
}

package dev.kiln.run;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Times in nanoseconds. Kernel times come from profiling events and include no transfer.
 *
 * @param total of all steps together
 */
public record Timings(List<StepTime> steps, Sample total, long uploadNanos, long downloadNanos) {

  /** One {@code [[step]]}, with all the launches of its loop summed. */
  public record StepTime(String kernel, int launches, Sample time) {}

  /** Repeated measurements of one thing. {@code spread} is the range of their middle half. */
  public record Sample(long median, long spread, long min, long max, int count) {
    public static Sample of(long... nanos) {
      long[] sorted = nanos.clone();
      Arrays.sort(sorted);
      return new Sample(
          quantile(sorted, 0.5),
          quantile(sorted, 0.75) - quantile(sorted, 0.25),
          sorted[0],
          sorted[sorted.length - 1],
          sorted.length);
    }

    /** The change from an earlier median, as a fraction: -0.25 is a quarter less time. */
    public double changeSince(Sample earlier) {
      return earlier.median == 0 ? 0 : (double) median / (double) earlier.median - 1;
    }

    /** Such as "1.25 ms (median of 5, spread 30.0 µs)". */
    @Override
    public String toString() {
      return count == 1
          ? text(median)
          : "%s (median of %d, spread %s)".formatted(text(median), count, text(spread));
    }

    private static long quantile(long[] sorted, double fraction) {
      double position = fraction * (sorted.length - 1);
      long below = sorted[(int) position];
      return below + Math.round((sorted[(int) Math.ceil(position)] - below) * (position % 1));
    }
  }

  /** A time to three digits, such as "1.25 ms". */
  public static String text(long nanos) {
    int power = nanos < 1000 ? 0 : nanos < 999_500 ? 1 : nanos < 999_500_000 ? 2 : 3;
    double figure = (double) nanos / Math.pow(1000, power);
    String pattern =
        power == 0 || figure >= 99.95 ? "%.0f %s" : figure >= 9.995 ? "%.1f %s" : "%.2f %s";
    return String.format(Locale.ROOT, pattern, figure, List.of("ns", "µs", "ms", "s").get(power));
  }
}

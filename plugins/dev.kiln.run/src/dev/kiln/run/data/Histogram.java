package dev.kiln.run.data;

import dev.kiln.lang.source.Cancellation;
import java.util.Arrays;
import java.util.function.LongToDoubleFunction;

/**
 * How many of a column's numbers fall in each of some equal bins from {@code low} to {@code high}.
 */
public record Histogram(double low, double high, long[] counts) {

  /** Numbers outside the range, and NaN, are left out; {@code high} itself is in the last bin. */
  public static Histogram of(
      DataArray array, int column, double low, double high, int bins, Cancellation cancellation) {
    double scale = high > low ? bins / (high - low) : 0;
    LongToDoubleFunction numbers = array.numbers(column);
    long[] total = new long[bins];
    for (long[] part :
        Chunks.map(
            array,
            cancellation,
            (start, end) -> {
              long[] counts = new long[bins];
              for (long index = start; index < end; index++) {
                double value = numbers.applyAsDouble(index);
                if (value >= low && value <= high) {
                  counts[Math.min(bins - 1, (int) ((value - low) * scale))]++;
                }
              }
              return counts;
            })) {
      Arrays.setAll(total, bin -> total[bin] + part[bin]);
    }
    return new Histogram(low, high, total);
  }
}

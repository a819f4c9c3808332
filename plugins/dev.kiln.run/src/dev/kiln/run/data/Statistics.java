package dev.kiln.run.data;

import dev.kiln.lang.source.Cancellation;
import java.util.function.LongToDoubleFunction;

/**
 * A summary of one column, in stored units. The first three figures are of the finite numbers, and
 * are NaN if there are none.
 */
public record Statistics(
    double min, double max, double mean, long finiteCount, long nanCount, long infiniteCount) {
  private static final Statistics EMPTY =
      new Statistics(Double.NaN, Double.NaN, Double.NaN, 0, 0, 0);

  public static Statistics of(DataArray array, int column, Cancellation cancellation) {
    return Chunks.map(array, cancellation, (start, end) -> of(array, column, start, end)).stream()
        .reduce(EMPTY, Statistics::merge);
  }

  /** Of the elements from {@code start} up to {@code end}: one pixel's worth of a plot, say. */
  public static Statistics of(DataArray array, int column, long start, long end) {
    LongToDoubleFunction numbers = array.numbers(column);
    double min = Double.POSITIVE_INFINITY;
    double max = Double.NEGATIVE_INFINITY;
    double sum = 0;
    long nans = 0;
    long infinities = 0;
    for (long index = start; index < end; index++) {
      double value = numbers.applyAsDouble(index);
      if (Double.isFinite(value)) {
        min = value < min ? value : min;
        max = value > max ? value : max;
        sum += value;
      } else if (Double.isNaN(value)) {
        nans++;
      } else {
        infinities++;
      }
    }
    long finite = end - start - nans - infinities;
    return finite == 0
        ? new Statistics(Double.NaN, Double.NaN, Double.NaN, 0, nans, infinities)
        : new Statistics(min, max, sum / (double) finite, finite, nans, infinities);
  }

  /** The summary of both sets of numbers together. */
  public Statistics merge(Statistics other) {
    long nans = nanCount + other.nanCount;
    long infinities = infiniteCount + other.infiniteCount;
    long finite = finiteCount + other.finiteCount;
    if (finiteCount == 0 || other.finiteCount == 0) {
      Statistics only = finiteCount == 0 ? other : this;
      return new Statistics(only.min, only.max, only.mean, finite, nans, infinities);
    }
    double merged = mean + (other.mean - mean) * ((double) other.finiteCount / (double) finite);
    return new Statistics(
        Math.min(min, other.min), Math.max(max, other.max), merged, finite, nans, infinities);
  }
}

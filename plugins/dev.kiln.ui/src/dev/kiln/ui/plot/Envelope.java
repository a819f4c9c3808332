package dev.kiln.ui.plot;

import dev.kiln.lang.source.Cancellation;
import java.util.stream.IntStream;

/**
 * The least and greatest finite value of each block of a series. After one pass, a line plot finds
 * every spike at any zoom while reading only the blocks that a pixel's edge cuts.
 */
final class Envelope {
  private static final int BLOCK = 512;

  private final Series series;
  private final Range[] blocks;
  private boolean isPrepared;

  Envelope(Series series) {
    this.series = series;
    this.blocks = new Range[Math.toIntExact(series.count() / BLOCK)];
  }

  Series series() {
    return series;
  }

  /** Makes the one pass. If cancelled, it goes on next time from where it stopped. */
  void prepare(Cancellation cancellation) {
    if (isPrepared) {
      return;
    }
    IntStream.range(0, blocks.length)
        .parallel()
        .filter(block -> blocks[block] == null)
        .forEach(
            block -> {
              cancellation.throwIfCancelled();
              blocks[block] = read((long) block * BLOCK, (block + 1L) * BLOCK);
            });
    isPrepared = true;
  }

  Range over(long from, long to) {
    int first = (int) ((from + BLOCK - 1) / BLOCK);
    int end = (int) (to / BLOCK);
    if (first >= end) {
      return read(from, to);
    }
    Range before = read(from, (long) first * BLOCK);
    Range after = read((long) end * BLOCK, to);
    double min = Math.min(before.min(), after.min());
    double max = Math.max(before.max(), after.max());
    for (int block = first; block < end; block++) {
      min = Math.min(min, blocks[block].min());
      max = Math.max(max, blocks[block].max());
    }
    return new Range(min, max);
  }

  private Range read(long from, long to) {
    double min = Double.POSITIVE_INFINITY;
    double max = Double.NEGATIVE_INFINITY;
    for (long index = from; index < to; index++) {
      double value = series.get(index);
      if (Double.isFinite(value)) {
        min = value < min ? value : min;
        max = value > max ? value : max;
      }
    }
    return new Range(min, max);
  }
}

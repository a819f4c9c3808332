package dev.kiln.run.data;

import dev.kiln.lang.source.Cancellation;
import java.util.List;
import java.util.stream.LongStream;

/** Spreads work on a large array over the processors, in pieces that can be cancelled. */
final class Chunks {
  private static final int BYTES = 1 << 20;

  interface Work<T> {
    T on(long start, long end);
  }

  private Chunks() {}

  /** The results, in the order of the elements. */
  static <T> List<T> map(DataArray array, Cancellation cancellation, Work<T> work) {
    long size = Math.max(1, BYTES / array.type().bytes());
    long count = array.count();
    if (count <= size) {
      return List.of(work.on(0, count));
    }
    return LongStream.range(0, (count + size - 1) / size)
        .parallel()
        .mapToObj(
            chunk -> {
              cancellation.throwIfCancelled();
              return work.on(chunk * size, Math.min(count, (chunk + 1) * size));
            })
        .toList();
  }
}

package dev.kiln.run.tune;

import dev.kiln.run.Timings;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * Times a candidate for only as long as it could still win. It gets up to five looks, and after
 * each its fastest pass so far is held against the best median. Noise only ever adds time, so that
 * favours the candidate, and at first it gets a margin on top.
 */
final class Race {
  static final int LOOKS = 5;
  static final int LEAST_LOOKS = 3;

  /** A pass this long evens out noise by itself. */
  private static final long LONG_PASS_NANOS = 250_000_000;

  /** A scheduler can add this much to any one pass. */
  private static final long NOISE_NANOS = 2_000_000;

  /** And this much to one that shares the machine, however short it is. */
  private static final long SHARED_NOISE_NANOS = 50_000_000;

  /** After each look but the last, how many times the best a candidate may take and stay in. */
  private static final List<Double> ALLOWANCES = List.of(1.4, 1.05, 1.0, 1.0);

  private Race() {}

  /**
   * Whether the pass of a check already rules the candidate out.
   *
   * @param workers how many shared the machine during that pass
   */
  static boolean isHopeless(long sharedNanos, int workers, long bestNanos) {
    return (double) (sharedNanos - SHARED_NOISE_NANOS) > workers * limit(1, bestNanos);
  }

  /** Whether a candidate with these looks has had all that it needs. */
  static boolean isComplete(Timings.Sample looks) {
    return looks.count() >= (looks.min() < LONG_PASS_NANOS ? LOOKS : LEAST_LOOKS);
  }

  /** The looks that it was worth, which are not complete if it was dropped. */
  static Timings.Sample run(long sharedNanos, LongSupplier look, long bestNanos) {
    long[] nanos = new long[LOOKS];
    for (int count = 1; ; count++) {
      nanos[count - 1] = look.getAsLong();
      Timings.Sample soFar = Timings.Sample.of(Arrays.copyOf(nanos, count));
      if (isComplete(soFar)
          || (double) Math.min(sharedNanos, soFar.min()) > limit(count, bestNanos)) {
        return soFar;
      }
    }
  }

  private static double limit(int looks, long bestNanos) {
    return (double) bestNanos * ALLOWANCES.get(looks - 1) + (looks == 1 ? NOISE_NANOS : 0);
  }
}

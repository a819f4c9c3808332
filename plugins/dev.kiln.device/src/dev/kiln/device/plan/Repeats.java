package dev.kiln.device.plan;

import java.util.List;

/**
 * The passes that follow a run's first: {@code warmUps} untimed ones, then {@code count} timed.
 *
 * @param cutoffNanos for the first pass and each after it: the run ends there if even its fastest
 *     pass so far took longer. Passes beyond the list have no cutoff
 */
public record Repeats(int warmUps, int count, List<Long> cutoffNanos) {
  public static final Repeats NONE = of(0, 0);

  public static Repeats of(int warmUps, int count) {
    return new Repeats(warmUps, count, List.of());
  }

  /** Whether another pass follows the {@code done} so far, which include the first. */
  public boolean goOnAfter(long done, long fastestNanos) {
    return done <= (long) warmUps + count
        && (done > cutoffNanos.size() || fastestNanos <= cutoffNanos.get((int) done - 1));
  }
}

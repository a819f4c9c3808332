package dev.kiln.run.tune;

import dev.kiln.device.plan.Repeats;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Times a candidate for only as long as it could still win. It gets up to five looks, and its
 * fastest pass so far is held against the best median. Noise only ever adds time, so that favours
 * the candidate, and at first it gets a margin on top. The worker applies the cutoffs, so that the
 * data is loaded once.
 *
 * @param checkNanos the pass of the candidate's check
 * @param ranAlone whether that pass had the machine to itself, and so belongs to the first look
 * @param asked by the run's {@code [timing]}; the looks share its repeats
 */
record Race(long checkNanos, boolean ranAlone, long bestNanos, Repeats asked) {
  static final int LOOKS = 5;
  static final int LEAST_LOOKS = 3;

  /** A shorter look says too little, so it takes more passes, up to a few. */
  private static final long BRIEF_NANOS = 10_000_000;

  private static final int MOST_PASSES_IF_BRIEF = 3;

  /** A pass this long evens out noise by itself. */
  private static final long LONG_PASS_NANOS = 250_000_000;

  /** A scheduler can add this much to any one pass. */
  private static final long NOISE_NANOS = 2_000_000;

  /** And this much to one that shares the machine, however short it is. */
  private static final long SHARED_NOISE_NANOS = 50_000_000;

  /**
   * After each look but the last, how many times the best a candidate may take and stay in. A tie
   * is not worth settling.
   */
  private static final List<Double> ALLOWANCES = List.of(1.4, 1.05, 0.99, 0.99);

  /**
   * Whether the check already rules the candidate out.
   *
   * @param workers how many shared the machine during that pass
   */
  boolean isHopeless(int workers) {
    return checkCounts()
        ? checkNanos > cutoffAfter(1)
        : (double) (checkNanos - SHARED_NOISE_NANOS) > workers * limitAfter(1);
  }

  /** All the looks, of which a candidate that is dropped does not finish the last. */
  Repeats whole() {
    int looks = Math.min(checkNanos, bestNanos) < LONG_PASS_NANOS ? LOOKS : LEAST_LOOKS;
    int count = looks * passesPerLook();
    int first = checkCounts() ? 2 : 1 - warmUps();
    return new Repeats(
        warmUps(),
        count,
        IntStream.range(first, first + warmUps() + count).mapToObj(this::cutoffAfter).toList());
  }

  /** One look with no cutoff. The first pass serves, if it needs no more. */
  Repeats oneLook() {
    return passesPerLook() == 1 && warmUps() == 0
        ? Repeats.NONE
        : Repeats.of(warmUps(), passesPerLook());
  }

  private boolean checkCounts() {
    return ranAlone && asked.warmUps() == 0;
  }

  /** The check was one. */
  private int warmUps() {
    return Math.max(0, asked.warmUps() - 1);
  }

  private int passesPerLook() {
    double toFill = Math.ceil(BRIEF_NANOS / (double) Math.min(checkNanos, bestNanos));
    return Math.max(
        (int) Math.min(MOST_PASSES_IF_BRIEF, toFill), (asked.count() + LOOKS - 1) / LOOKS);
  }

  private long cutoffAfter(int warmPasses) {
    int looks = Math.min(warmPasses / passesPerLook(), ALLOWANCES.size());
    double limit = looks > 0 ? limitAfter(looks) : limitAfter(1) + BRIEF_NANOS;
    return warmPasses <= 0 || (double) checkNanos <= limit ? Long.MAX_VALUE : (long) limit;
  }

  private double limitAfter(int looks) {
    return (double) bestNanos * ALLOWANCES.get(looks - 1) + (looks == 1 ? NOISE_NANOS : 0);
  }
}

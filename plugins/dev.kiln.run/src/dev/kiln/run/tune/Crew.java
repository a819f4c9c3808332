package dev.kiln.run.tune;

import java.time.Duration;

/**
 * How many workers check candidates at once. Each takes about a second to start, and a pass that
 * shares the device tells little. So there is one, until it is plain that more would pay.
 */
final class Crew {
  private static final Duration WORTH_SHARING = Duration.ofSeconds(3);

  /** The first check also warms up Kiln's own code. */
  private static final int CHECKS_TO_JUDGE_BY = 2;

  private final int most;
  private int size = 1;
  private int checks;
  private long leastOverheadNanos = Long.MAX_VALUE;

  Crew(int most) {
    this.most = most;
  }

  int size() {
    return size;
  }

  void callAll() {
    size = most;
  }

  /**
   * Learns from a candidate that was right.
   *
   * @param overheadNanos all of its check but the kernels: compiling, copying and comparing
   */
  void noteCheck(long overheadNanos, long candidatesLeft) {
    leastOverheadNanos = Math.min(leastOverheadNanos, overheadNanos);
    if (++checks >= CHECKS_TO_JUDGE_BY
        && (double) leastOverheadNanos * (double) candidatesLeft
            > (double) WORTH_SHARING.toNanos()) {
      callAll();
    }
  }
}

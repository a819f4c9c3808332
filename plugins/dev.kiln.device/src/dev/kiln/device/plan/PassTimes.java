package dev.kiln.device.plan;

import java.util.Arrays;

/**
 * The times of one pass.
 *
 * @param launchNanos of each launch, from its profiling event
 * @param uploadNanos of filling the memories with their data; poison does not count
 */
public record PassTimes(long[] launchNanos, long uploadNanos) {
  public long kernelNanos() {
    return Arrays.stream(launchNanos).sum();
  }
}

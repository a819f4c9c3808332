package dev.kiln.device;

import java.time.Duration;

/**
 * One call of {@code clBuildProgram}, and the limits past which its worker is killed.
 *
 * @param wantsBinary costs time: PoCL compiles every kernel to machine code for it
 * @param memoryLimitBytes on the worker's resident memory, where the system tells it (Linux)
 */
public record BuildRequest(
    ProgramCode program, boolean wantsBinary, Duration timeout, long memoryLimitBytes) {
  public static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(10);
  public static final long DEFAULT_MEMORY_LIMIT_BYTES = 4L << 30;

  public static BuildRequest of(ProgramCode program, boolean wantsBinary) {
    return new BuildRequest(program, wantsBinary, DEFAULT_TIMEOUT, DEFAULT_MEMORY_LIMIT_BYTES);
  }
}

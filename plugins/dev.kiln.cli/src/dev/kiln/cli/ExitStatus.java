package dev.kiln.cli;

/** What {@code kiln} tells its caller. */
public enum ExitStatus {
  FINE,
  /** Errors in the kernel, a crash of it, or a failed expectation. */
  KERNEL_FAILED,
  /** Wrong usage, a bad kiln.toml or run file, or no device. */
  WRONG_USAGE,
  /** A fault in Kiln. */
  OUR_FAULT;

  public int code() {
    return ordinal();
  }

  /** The status to report when both apply. */
  public ExitStatus orWorse(ExitStatus other) {
    return compareTo(other) >= 0 ? this : other;
  }
}

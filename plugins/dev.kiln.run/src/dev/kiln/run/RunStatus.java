package dev.kiln.run;

/** How a run ended. */
public enum RunStatus {
  /** It ran, and met every expectation that it has. */
  PASSED,
  /** It ran, but an expectation failed or Oclgrind found a fault. */
  WRONG,
  BUILD_FAILED,
  /** The driver would not make a memory object, take an argument or start a launch. */
  REFUSED,
  /** A kernel took its worker down, or wrote outside a buffer. */
  CRASHED,
  TIMED_OUT,
  /** The run file, or a data file that it names, is at fault. */
  BAD_RUN,
  /** The device could not be reached. */
  UNAVAILABLE,
  CANCELLED
}

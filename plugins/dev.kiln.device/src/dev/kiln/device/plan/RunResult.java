package dev.kiln.device.plan;

/**
 * What came of a plan. The texts are kept even when the run crashed or was stopped.
 *
 * @param printed what the first pass's kernels printed
 * @param driverOutput the driver's standard error up to the end of the first pass, naming the
 *     original files. Oclgrind's reports are here
 * @param lineShift lines put before the main source; subtract it from that source's line numbers
 */
public record RunResult(Outcome outcome, String printed, String driverOutput, int lineShift) {

  /** For a run that printed nothing. */
  public static RunResult of(Outcome outcome) {
    return new RunResult(outcome, "", "", 0);
  }
}

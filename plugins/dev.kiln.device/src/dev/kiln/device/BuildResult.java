package dev.kiln.device;

import java.time.Duration;
import java.util.List;

/** How a build ended. */
public sealed interface BuildResult {

  /** A sentence for the user, without the device's name. */
  String message();

  /**
   * The driver answered, for better or worse.
   *
   * @param status OpenCL's code, which alone decides success
   * @param log as the driver wrote it, but naming the original files
   * @param lineShift lines put before the main source; subtract it from that source's line numbers
   * @param peakMemoryBytes 0 where the system does not tell
   * @param binary empty unless it was asked for
   */
  record Finished(
      int status,
      String log,
      int lineShift,
      Duration compileTime,
      long peakMemoryBytes,
      List<KernelInfo> kernels,
      byte[] binary)
      implements BuildResult {

    public boolean succeeded() {
      return status == 0;
    }

    @Override
    public String message() {
      return succeeded()
          ? "The build succeeded."
          : "The build failed with " + ErrorCodes.describe(status) + ".";
    }
  }

  /** The compiler took its process down. {@code output} is the last that it printed. */
  record Crashed(String how, String output) implements BuildResult {
    @Override
    public String message() {
      return "The driver's compiler crashed (" + how + ").";
    }
  }

  record TimedOut(Duration limit) implements BuildResult {
    @Override
    public String message() {
      return "The driver's compiler did not finish in "
          + Units.seconds(limit)
          + " and was stopped.";
    }
  }

  record OverMemoryLimit(long limitBytes) implements BuildResult {
    @Override
    public String message() {
      return "The driver's compiler passed the memory limit of "
          + Units.bytes(limitBytes)
          + " and was stopped.";
    }
  }

  record Cancelled() implements BuildResult {
    @Override
    public String message() {
      return "The build was cancelled.";
    }
  }

  /** The device or its host could not be reached, which says nothing about the program. */
  record Unavailable(@Override String message) implements BuildResult {}
}

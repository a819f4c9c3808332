package dev.kiln.device.plan;

import dev.kiln.device.BuildResult;
import java.util.List;

/**
 * How a run ended. A {@code launch} is an index into the plan's launches, or {@link #NO_LAUNCH}.
 */
public sealed interface Outcome {
  int NO_LAUNCH = -1;

  /** A sentence for the user that names the kernel concerned, but not the device. */
  String message();

  /** Every pass ran, or a cutoff ended them, and the outputs are written. */
  record Completed(PassTimes firstPass, List<PassTimes> repeats, long downloadNanos)
      implements Outcome {
    @Override
    public String message() {
      return "The run completed.";
    }
  }

  record BuildFailed(BuildResult build) implements Outcome {
    @Override
    public String message() {
      return build.message();
    }
  }

  /** The driver refused a memory object, an argument or a launch, with this OpenCL code. */
  record Refused(int launch, int status, @Override String message) implements Outcome {}

  /**
   * A kernel wrote into a guard zone.
   *
   * @param byteOffset of the nearest such write, from the buffer's start; negative before it
   */
  record OutOfBounds(int launch, int memory, long byteOffset, @Override String message)
      implements Outcome {}

  record Crashed(int launch, @Override String message) implements Outcome {}

  record TimedOut(int launch, @Override String message) implements Outcome {}

  record Cancelled(int launch, @Override String message) implements Outcome {}

  /** The device, its host or a data file could not be reached, which says nothing of the kernel. */
  record Unavailable(@Override String message) implements Outcome {}
}

package dev.kiln.device.plan;

import dev.kiln.device.ProgramCode;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * Everything a worker needs for a run. A <em>pass</em> fills the memories and makes the launches in
 * order. The first pass gives the outputs and the printed text; {@code warmUps} untimed and {@code
 * repeats} timed passes follow it.
 *
 * <p>A worker keeps the programs that it has built, and a plan goes to a worker that has its
 * program. So a plan with no launches compiles ahead.
 *
 * @param giveUpAfterNanos no more passes follow a repeat whose kernels took longer than this
 * @param timeout for the launches of one pass; the build and the transfers do not count
 * @param environment variables for the driver, over those of this process
 */
public record RunPlan(
    ProgramCode program,
    List<Memory> memories,
    List<Launch> launches,
    int warmUps,
    int repeats,
    long giveUpAfterNanos,
    Duration timeout,
    Map<String, String> environment) {

  public static final long NEVER_GIVE_UP = Long.MAX_VALUE;

  public RunPlan withMemories(List<Memory> others) {
    return new RunPlan(
        program, others, launches, warmUps, repeats, giveUpAfterNanos, timeout, environment);
  }
}

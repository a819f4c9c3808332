package dev.kiln.run.execution;

import dev.kiln.device.plan.Repeats;
import dev.kiln.run.lowering.LoweredRun;
import java.time.Duration;

/** The passes that follow the first, and how long each may take. */
public record Passes(Repeats repeats, Duration timeout) {
  private static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(1);
  private static final Duration OCLGRIND_TIMEOUT = Duration.ofMinutes(10);
  private static final double MAX_TIMEOUT_SECONDS = 1e8;

  /** As the run file asks. Oclgrind is a simulator, whose times are not worth repeating. */
  public static Passes of(PreparedRun prepared) {
    LoweredRun run = prepared.lowered();
    boolean simulated = prepared.request().device().isOclgrind();
    Duration timeout =
        run.timeoutSeconds() > 0
            ? Duration.ofMillis(
                (long) Math.ceil(Math.min(run.timeoutSeconds(), MAX_TIMEOUT_SECONDS) * 1000))
            : simulated ? OCLGRIND_TIMEOUT : DEFAULT_TIMEOUT;
    return new Passes(simulated ? Repeats.NONE : Repeats.of(run.warmUps(), run.repeats()), timeout);
  }
}

package dev.kiln.run.tune;

import dev.kiln.project.runfile.Value;
import dev.kiln.run.RunReport;
import dev.kiln.run.Timings;
import dev.kiln.run.execution.PreparedRun;
import dev.kiln.run.lowering.LoweredRun;
import dev.kiln.run.lowering.Rejection;
import dev.kiln.run.lowering.RunError;
import dev.kiln.run.tune.Trial.Verdict;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Tries single candidates: first a check, of which many may run at once, and then, alone, a timing.
 */
final class Bench {
  /** One look at a kernel that is briefer than a scheduler's noise takes this many passes. */
  private static final int PASSES_IF_BRIEF = 3;

  /** {@code right} is null if the trial is already final; otherwise the trial's time is rough. */
  record Checked(Trial trial, @Nullable PreparedRun right) {
    static Checked of(Map<String, Value> settings, PreparedRun right, RunReport report) {
      return new Checked(new Trial(settings, Verdict.SLOW, timeOf(report).median(), 0, ""), right);
    }
  }

  /** The device is gone, which is no candidate's fault. */
  static final class DeviceLost extends RuntimeException {
    private static final long serialVersionUID = 1L;

    DeviceLost(String message) {
      super(message);
    }
  }

  /** A candidate that passed its check has failed while it was timed. */
  private static final class Failed extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private final transient Trial trial;

    Failed(Trial trial) {
      this.trial = trial;
    }
  }

  private final Candidates candidates;
  private final Judge judge;
  private final Duration timeout;

  Bench(Candidates candidates, Judge judge, Duration timeout) {
    this.candidates = candidates;
    this.judge = judge;
    this.timeout = timeout;
  }

  /** Builds the candidate, runs it once and checks its result. */
  Checked check(Map<String, Value> settings) {
    PreparedRun prepared;
    try {
      prepared = candidates.prepare(settings);
    } catch (Rejection e) {
      RunReport report = RunReport.rejected(candidates.untuned(), e.diagnostics());
      return new Checked(rejected(settings, report), null);
    }
    try (RunReport report = candidates.run(Judge.unchecked(prepared), 0, 0, timeout)) {
      if (!report.passed()) {
        return new Checked(rejected(settings, report), null);
      }
      return judge
          .objectionTo(prepared.lowered(), report)
          .map(reason -> new Checked(new Trial(settings, Verdict.WRONG, 0, 0, reason), null))
          .orElseGet(() -> Checked.of(settings, prepared, report));
    } catch (RunError e) {
      String reason = String.valueOf(e.getMessage());
      return new Checked(new Trial(settings, Verdict.REFUSED, 0, 0, reason), null);
    }
  }

  /**
   * Times a right candidate, spending as few passes as it takes to see that it is slow.
   *
   * @param workers how many ran at once during the check
   */
  Trial time(Trial rough, PreparedRun right, long bestNanos, int workers) {
    if (Race.isHopeless(rough.nanos(), workers, bestNanos)) {
      return rough;
    }
    Map<String, Value> settings = rough.settings();
    int passes = Math.min(rough.nanos(), bestNanos) < Race.NOISE_NANOS ? PASSES_IF_BRIEF : 0;
    LoweredRun asked = right.lowered();
    try {
      Timings.Sample time =
          Race.run(rough.nanos(), () -> measure(settings, right, 0, passes).median(), bestNanos);
      if (time.count() < Race.LOOKS) {
        return new Trial(settings, Verdict.SLOW, time.median(), 0, "");
      } else if (asked.repeats() > Race.LOOKS || asked.warmUps() > 1) {
        time = measure(settings, right, asked.warmUps(), Math.max(Race.LOOKS, asked.repeats()));
      }
      return new Trial(settings, Verdict.OK, time.median(), time.spread(), "");
    } catch (Failed failed) {
      return failed.trial;
    }
  }

  private Timings.Sample measure(
      Map<String, Value> settings, PreparedRun right, int warmUps, int repeats) {
    try (RunReport report = candidates.run(right.forTimingAlone(), warmUps, repeats, timeout)) {
      if (!report.passed()) {
        throw new Failed(rejected(settings, report));
      }
      return timeOf(report);
    }
  }

  static Timings.Sample timeOf(RunReport report) {
    return Objects.requireNonNull(report.results()).timings().total();
  }

  private static Trial rejected(Map<String, Value> settings, RunReport report) {
    Verdict verdict =
        switch (report.status()) {
          case PASSED, WRONG -> Verdict.WRONG;
          case BUILD_FAILED -> Verdict.BUILD_FAILED;
          case REFUSED, BAD_RUN -> Verdict.REFUSED;
          case CRASHED -> Verdict.CRASHED;
          case TIMED_OUT -> Verdict.TIMED_OUT;
          case UNAVAILABLE -> throw new DeviceLost(report.message());
          case CANCELLED -> throw new CancellationException();
        };
    return new Trial(settings, verdict, 0, 0, report.message());
  }
}

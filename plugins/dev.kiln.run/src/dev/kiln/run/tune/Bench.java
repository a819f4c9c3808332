package dev.kiln.run.tune;

import dev.kiln.device.plan.RunPlan;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.RunReport;
import dev.kiln.run.RunRequest;
import dev.kiln.run.Runner;
import dev.kiln.run.Timings;
import dev.kiln.run.data.Scratch;
import dev.kiln.run.execution.Execution;
import dev.kiln.run.execution.Passes;
import dev.kiln.run.execution.PreparedRun;
import dev.kiln.run.lowering.DataStore;
import dev.kiln.run.lowering.Rejection;
import dev.kiln.run.tune.Trial.Verdict;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Tries single candidates: first a check, of which many may run at once, and then, alone, a timing.
 */
final class Bench {
  /** A candidate is not timed in full once it is this many times slower than the best. */
  private static final double CLEARLY_SLOWER = 1.5;

  /** A scheduler can add this much to any one pass. */
  private static final long NOISE_NANOS = 2_000_000;

  private static final int REPEATS = 5;
  private static final int REPEATS_IF_BRIEF = 15;

  /** {@code right} is null if the trial is already final; otherwise the trial's time is rough. */
  record Checked(Trial trial, @Nullable PreparedRun right) {}

  /** The device is gone, which is no candidate's fault. */
  static final class DeviceLost extends RuntimeException {
    private static final long serialVersionUID = 1L;

    DeviceLost(String message) {
      super(message);
    }
  }

  private final Runner runner;
  private final RunRequest request;
  private final DataStore store;
  private final Cancellation cancellation;
  private final @Nullable Reference reference;
  private final Duration timeout;

  Bench(
      Runner runner,
      RunRequest request,
      DataStore store,
      @Nullable Reference reference,
      Duration timeout) {
    this.runner = runner;
    this.request = request;
    this.store = store;
    this.reference = reference;
    this.timeout = timeout;
    cancellation = store.cancellation();
  }

  static RunRequest requestFor(RunRequest untuned, Map<String, Value> settings) {
    RunFile file = untuned.file();
    return untuned.withFile(
        RunFile.read(new SourceFile(file.source().path(), Tuner.apply(file, settings))));
  }

  /** Builds the candidate, runs it once and checks its result. */
  Checked check(Map<String, Value> settings) {
    PreparedRun prepared;
    try {
      prepared = runner.prepare(requestFor(request, settings), store);
    } catch (Rejection e) {
      return new Checked(rejected(settings, RunReport.rejected(request, e.diagnostics())), null);
    }
    try (RunReport report = run(prepared, 0, 0)) {
      if (!report.passed()) {
        return new Checked(rejected(settings, report), null);
      }
      Optional<String> objection =
          reference == null ? Optional.empty() : reference.objectionTo(report);
      return objection.isPresent()
          ? new Checked(new Trial(settings, Verdict.WRONG, 0, 0, objection.get()), null)
          : new Checked(
              new Trial(settings, Verdict.SLOW, timeOf(report).median(), 0, ""), prepared);
    }
  }

  /**
   * Times a right candidate, spending as few passes as it takes to see that it is slow.
   *
   * @param rivals how many ran at once during the check, each of which may have slowed it
   */
  Trial time(Trial rough, PreparedRun right, long bestNanos, int rivals) {
    double limit = CLEARLY_SLOWER * (double) bestNanos + NOISE_NANOS;
    if ((double) rough.nanos() > rivals * limit) {
      return rough;
    }
    PreparedRun prepared = right.forTimingAlone();
    if ((double) rough.nanos() > limit) {
      Trial alone = timed(rough.settings(), run(prepared, 0, 0), Verdict.SLOW);
      if (!alone.isRight() || (double) alone.nanos() > limit) {
        return alone;
      }
    }
    int asked = right.lowered().repeats();
    int repeats = asked > 0 ? asked : rough.nanos() < NOISE_NANOS ? REPEATS_IF_BRIEF : REPEATS;
    return timed(rough.settings(), run(prepared, right.lowered().warmUps(), repeats), Verdict.OK);
  }

  static Timings.Sample timeOf(RunReport report) {
    return Objects.requireNonNull(report.results()).timings().total();
  }

  private RunReport run(PreparedRun prepared, int warmUps, int repeats) {
    return new Execution(prepared, store, new Scratch(), cancellation)
        .run(new Passes(warmUps, repeats, RunPlan.NEVER_GIVE_UP, timeout));
  }

  private static Trial timed(Map<String, Value> settings, RunReport finished, Verdict verdict) {
    try (RunReport report = finished) {
      return report.passed()
          ? new Trial(settings, verdict, timeOf(report).median(), timeOf(report).spread(), "")
          : rejected(settings, report);
    }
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

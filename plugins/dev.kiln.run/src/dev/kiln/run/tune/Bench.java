package dev.kiln.run.tune;

import dev.kiln.device.plan.Repeats;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.RunReport;
import dev.kiln.run.Timings;
import dev.kiln.run.execution.PreparedRun;
import dev.kiln.run.lowering.LoweredRun;
import dev.kiln.run.lowering.Rejection;
import dev.kiln.run.lowering.RunError;
import dev.kiln.run.tune.Trial.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Tries single candidates: first a check, of which many may run at once, and then, alone, a timing.
 */
final class Bench {
  /** {@code right} is null if the trial is already final; otherwise the trial's time is rough. */
  record Checked(Trial trial, @Nullable PreparedRun right) {
    static Checked of(Map<String, Value> settings, PreparedRun right, RunReport report) {
      return new Checked(new Trial(settings, Verdict.SLOW, timeOf(report).median(), 0, ""), right);
    }
  }

  /** The device or a data file is gone, which is no candidate's fault. */
  static final class Unavailable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unavailable(String message) {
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
    try (RunReport report = candidates.run(Judge.unchecked(prepared), Repeats.NONE, timeout)) {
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
    Race race = raceOf(rough, right, workers == 1, bestNanos);
    return race.isHopeless(workers) ? rough : run(race, rough, right);
  }

  /** Races a dropped candidate again, with nothing held against it. */
  Trial timeAfresh(Trial dropped, long bestNanos) {
    PreparedRun right = Objects.requireNonNull(again(dropped).right());
    return run(raceOf(dropped, right, false, bestNanos), dropped, right);
  }

  private Trial run(Race race, Trial rough, PreparedRun right) {
    Repeats repeats = race.whole();
    try {
      Timings.Sample time = measure(rough, right, repeats);
      return time.count() < repeats.count()
          ? new Trial(rough.settings(), Verdict.SLOW, time.median(), 0, "")
          : new Trial(rough.settings(), Verdict.OK, time.median(), time.spread(), "");
    } catch (Failed failed) {
      return failed.trial;
    }
  }

  /** A trial that was right, ready to be timed again. */
  Checked again(Trial right) {
    try {
      return new Checked(right, candidates.prepare(right.settings()));
    } catch (Rejection e) {
      throw new Unavailable(String.valueOf(e.getMessage()));
    }
  }

  /**
   * Times them by turns, so that a machine whose speed drifts treats all alike. It gives a trial
   * for each, or only that of one which has now failed.
   */
  List<Trial> playOff(List<Checked> entrants, Duration allowance) {
    long start = System.nanoTime();
    long[][] nanos = new long[entrants.size()][Race.LOOKS];
    int turns = 0;
    try {
      for (;
          turns < Race.LEAST_LOOKS
              || (turns < Race.LOOKS && System.nanoTime() - start < allowance.toNanos());
          turns++) {
        for (int index = 0; index < nanos.length; index++) {
          Trial trial = entrants.get(index).trial();
          PreparedRun right = Objects.requireNonNull(entrants.get(index).right());
          nanos[index][turns] =
              measure(trial, right, raceOf(trial, right, false, Long.MAX_VALUE).oneLook()).median();
        }
      }
    } catch (Failed failed) {
      return List.of(failed.trial);
    }
    List<Trial> results = new ArrayList<>();
    for (int index = 0; index < nanos.length; index++) {
      Timings.Sample time = Timings.Sample.of(Arrays.copyOf(nanos[index], turns));
      Map<String, Value> settings = entrants.get(index).trial().settings();
      results.add(new Trial(settings, Verdict.FINALIST, time.median(), time.spread(), ""));
    }
    return results;
  }

  private static Race raceOf(Trial rough, PreparedRun right, boolean ranAlone, long bestNanos) {
    LoweredRun asked = right.lowered();
    return new Race(
        rough.nanos(), ranAlone, bestNanos, Repeats.of(asked.warmUps(), asked.repeats()));
  }

  private Timings.Sample measure(Trial trial, PreparedRun right, Repeats repeats) {
    try (RunReport report = candidates.run(right.forTimingAlone(), repeats, timeout)) {
      if (!report.passed()) {
        throw new Failed(rejected(trial.settings(), report));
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
          case UNAVAILABLE -> throw new Unavailable(report.message());
          case CANCELLED -> throw new CancellationException();
        };
    return new Trial(settings, verdict, 0, 0, report.message());
  }
}

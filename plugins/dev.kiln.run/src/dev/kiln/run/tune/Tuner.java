package dev.kiln.run.tune;

import dev.kiln.device.Device;
import dev.kiln.device.plan.Repeats;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.RunEdits;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.RunReport;
import dev.kiln.run.RunRequest;
import dev.kiln.run.RunStatus;
import dev.kiln.run.Runner;
import dev.kiln.run.data.Scratch;
import dev.kiln.run.execution.Passes;
import dev.kiln.run.execution.PreparedRun;
import dev.kiln.run.lowering.DataStore;
import dev.kiln.run.lowering.Rejection;
import dev.kiln.run.lowering.RunError;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** Tunes runs. The untuned run goes first: it sets the time-out, and may be the reference. */
public final class Tuner {
  /** A space up to this size has no budget unless the run gives one. */
  private static final long SMALL_SPACE = 200;

  private static final double DEFAULT_BUDGET_SECONDS = 300;
  private static final int MOST_WORKERS = 8;
  private static final Duration LEAST_PATIENCE = Duration.ofSeconds(5);

  private final Runner runner;

  public Tuner(Runner runner) {
    this.runner = runner;
  }

  /**
   * Searches, and blocks until it is done. Nothing is saved, and a param that the request overrides
   * is not tuned.
   *
   * @param resume whether to keep what an unfinished search of the same run and device found
   * @param listener hears the search's state after each candidate
   */
  public TuneReport tune(
      RunRequest request,
      boolean resume,
      Consumer<TuneReport> listener,
      Cancellation cancellation) {
    boolean hasExpectations = !request.file().run().expectations().isEmpty();
    RunRequest quiet =
        request
            .withoutSaving()
            .keepingUpTo(hasExpectations ? 0 : Long.MAX_VALUE)
            .withProgress(stage -> {});
    try (Scratch scratch = new Scratch()) {
      request.progress().accept("Running with the file's own values");
      DataStore store = new DataStore(scratch, cancellation);
      // A search is long, and the user goes on editing.
      Runner frozen = runner.frozen();
      Candidates candidates = new Candidates(frozen, quiet, store);
      return search(frozen.prepare(quiet, store), candidates, resume, listener);
    } catch (Rejection e) {
      return failure(RunReport.rejected(request, e.diagnostics()));
    } catch (RunError e) {
      return failure(RunReport.rejected(request, List.of(e.in(request.file()))));
    } catch (CancellationException e) {
      return failure(RunStatus.CANCELLED, "The search was stopped.", List.of());
    } catch (IOException e) {
      return failure(
          RunStatus.UNAVAILABLE,
          "The search's results cannot be saved: " + e.getMessage(),
          List.of());
    }
  }

  /** The run's text with a trial's settings as its own, and its comments kept. */
  public static String apply(RunFile file, Trial trial) {
    return apply(file, trial.settings());
  }

  static String apply(RunFile file, Map<String, Value> settings) {
    Run run = file.run();
    RunEdits edits = new RunEdits(file);
    run.params().forEach((name, value) -> edits.replace(value, settings.getOrDefault(name, value)));
    for (int index = 0; index < run.steps().size(); index++) {
      List<String> names = LocalSizes.namesOf(run.steps().get(index), run);
      if (!LocalSizes.isSpelledWithParams(run.steps().get(index), run)
          && settings.keySet().containsAll(names)) {
        edits.set(
            List.of("step", index, "local"),
            new Value.Items(names.stream().map(settings::get).toList()));
      }
    }
    return edits.text();
  }

  private static TuneReport search(
      PreparedRun untuned, Candidates candidates, boolean resume, Consumer<TuneReport> listener)
      throws IOException {
    long start = System.nanoTime();
    RunRequest request = untuned.request();
    DataStore store = candidates.store();
    Run.Tune tune = request.file().run().tune();
    Space space = Spaces.of(untuned, store);
    Guide guide = new Guide(space);
    if (guide.total() == 0 && tune.where() != null) {
      throw RunError.at(tune.where(), "nothing-to-tune", "no candidate meets this condition");
    }
    double budget =
        untuned
            .lowered()
            .scope()
            .amount(
                tune.budget(),
                "'budget'",
                guide.total() <= SMALL_SPACE ? Double.POSITIVE_INFINITY : DEFAULT_BUDGET_SECONDS);
    Search.Limits limits = new Search.Limits(workersFor(untuned), start, budget);
    Journal journal = new Journal(untuned);
    if (!resume) {
      journal.delete();
    }
    Duration longest = Passes.of(untuned).timeout();
    try (Search search = new Search(space, guide, journal, limits, listener)) {
      search.resume();
      search.compileAhead(settings -> candidates.compileAhead(settings, untuned.code(), longest));
      try (RunReport report = candidates.run(untuned, Repeats.NONE, longest)) {
        if (report.status() == RunStatus.CANCELLED
            || report.status() == RunStatus.UNAVAILABLE
            || (untuned.lowered().checks().isEmpty() && !report.passed())) {
          return failure(report);
        }
        Duration timeout =
            report.passed() && untuned.lowered().timeoutSeconds() == 0
                ? patience(report, start, limits.workers(), longest)
                : longest;
        Judge judge = new Judge(untuned.lowered(), report, store.cancellation());
        return search.run(
            new Bench(candidates, judge, timeout),
            report.passed()
                ? Bench.Checked.of(Spaces.untunedSettings(space, untuned), untuned, report)
                : null);
      }
    }
  }

  /** Ample for a candidate that is merely slow, even while it shares the machine. */
  private static Duration patience(
      RunReport untuned, long startNanos, int workers, Duration longest) {
    long nanos =
        3 * (System.nanoTime() - startNanos) + 10L * workers * Bench.timeOf(untuned).median();
    Duration ample = Duration.ofSeconds(LEAST_PATIENCE.plusNanos(nanos).toSeconds());
    return ample.compareTo(longest) < 0 ? ample : longest;
  }

  /** Each worker has a compiler, and its own copy of the data on the device. */
  private static int workersFor(PreparedRun untuned) {
    Device device = untuned.request().device();
    long bytes =
        untuned.lowered().inputs().stream().mapToLong(input -> input.shape().bytes()).sum();
    int processors = Math.min(MOST_WORKERS, Runtime.getRuntime().availableProcessors());
    return (int)
        Math.max(
            1, Math.min(processors, device.limits().globalMemoryBytes() / 2 / Math.max(1, bytes)));
  }

  private static TuneReport failure(RunReport report) {
    return failure(report.status(), report.message(), report.diagnostics());
  }

  private static TuneReport failure(
      RunStatus status, String message, List<Diagnostic> diagnostics) {
    return new TuneReport(status, message, diagnostics, List.of(), List.of(), 0, 0, 0, 1);
  }
}

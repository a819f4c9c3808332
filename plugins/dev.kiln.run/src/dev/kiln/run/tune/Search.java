package dev.kiln.run.tune;

import dev.kiln.run.RunStatus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Works through a space in batches. Compiling is most of a search's time, and some drivers do half
 * of it at the first launch, so a batch is built, run once and checked by several workers at once.
 * Then all falls quiet, and those that were right are timed one at a time, the likeliest first.
 */
final class Search {
  private static final int BATCH_PER_WORKER = 4;

  private final Space space;
  private final Guide guide;
  private final Bench bench;
  private final Journal journal;
  private final Limits limits;
  private final Consumer<TuneReport> listener;
  private final List<Trial> trials = new ArrayList<>();
  private int resumed;
  private long untunedNanos;

  /** {@code startNanos} is when the budget began. */
  record Limits(int workers, long startNanos, double budgetSeconds) {
    double spent() {
      return (double) (System.nanoTime() - startNanos) / 1e9 / budgetSeconds;
    }
  }

  Search(
      Space space,
      Guide guide,
      Bench bench,
      Journal journal,
      Limits limits,
      Consumer<TuneReport> listener) {
    this.space = space;
    this.guide = guide;
    this.bench = bench;
    this.journal = journal;
    this.limits = limits;
    this.listener = listener;
  }

  /** {@code untuned} has been checked, and is null if it failed. */
  TuneReport run(Bench.@Nullable Checked untuned, boolean resume) throws IOException {
    if (!resume) {
      journal.delete();
    }
    for (Trial earlier : journal.read()) {
      if (trials.stream().noneMatch(known -> known.settings().equals(earlier.settings()))) {
        trials.add(earlier);
        guide.learn(earlier);
      }
    }
    resumed = trials.size();
    ExecutorService pool = Executors.newFixedThreadPool(limits.workers());
    try {
      timeUntuned(untuned);
      return search(pool);
    } catch (CancellationException e) {
      return report(RunStatus.CANCELLED, "The search was stopped; the next one resumes it.");
    } catch (Bench.DeviceLost e) {
      return report(RunStatus.UNAVAILABLE, String.valueOf(e.getMessage()));
    } finally {
      pool.shutdownNow();
      awaitChecks(pool);
    }
  }

  /** Those in progress still use the search's files. */
  private static void awaitChecks(ExecutorService pool) {
    try {
      pool.awaitTermination(1, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void timeUntuned(Bench.@Nullable Checked untuned) throws IOException {
    if (untuned != null && untuned.right() != null) {
      Trial trial = bench.time(untuned.trial(), untuned.right(), Long.MAX_VALUE, 1);
      untunedNanos = trial.nanos();
      boolean isCandidate =
          space.pointOf(trial.settings()).isPresent() && space.allowed().test(trial.settings());
      if (isCandidate
          && trials.stream().noneMatch(known -> known.settings().equals(trial.settings()))) {
        add(trial);
      }
    }
    listener.accept(report(RunStatus.PASSED, "Searching."));
  }

  private TuneReport search(ExecutorService pool) throws IOException {
    while (!isOutOfTime()) {
      List<List<Integer>> batch = guide.next(BATCH_PER_WORKER * limits.workers());
      if (batch.isEmpty()) {
        journal.delete();
        return ending("Tried all " + trials.size() + " candidates");
      }
      List<Bench.Checked> right = checkTogether(batch, pool);
      right.sort(Comparator.comparingLong(checked -> checked.trial().nanos()));
      for (Bench.Checked checked : right) {
        add(
            bench.time(
                checked.trial(),
                Objects.requireNonNull(checked.right()),
                bestNanos(),
                limits.workers()));
      }
    }
    return ending(
        "The budget ran out after %d of %d candidates (tune again to go on)"
            .formatted(trials.size(), guide.total()));
  }

  private List<Bench.Checked> checkTogether(List<List<Integer>> batch, ExecutorService pool)
      throws IOException {
    boolean hasTried = trials.size() > resumed;
    List<CompletableFuture<Bench.@Nullable Checked>> started = new ArrayList<>();
    for (List<Integer> point : batch) {
      boolean mustStart = !hasTried && started.isEmpty();
      started.add(
          CompletableFuture.supplyAsync(
              () -> mustStart || limits.spent() < 1 ? bench.check(space.settingsAt(point)) : null,
              pool));
    }
    List<Bench.Checked> right = new ArrayList<>();
    for (CompletableFuture<Bench.@Nullable Checked> future : started) {
      Bench.Checked checked;
      try {
        checked = future.join();
      } catch (CompletionException e) {
        throw e.getCause() instanceof RuntimeException cause ? cause : e;
      }
      if (checked != null && checked.right() == null) {
        add(checked.trial());
      } else if (checked != null) {
        right.add(checked);
      }
    }
    return right;
  }

  /** However small the budget, each search gets a candidate further. */
  private boolean isOutOfTime() {
    return limits.spent() >= 1 && trials.size() > resumed && trials.size() < guide.total();
  }

  private long bestNanos() {
    return trials.stream()
        .filter(trial -> trial.verdict() == Trial.Verdict.OK)
        .mapToLong(Trial::nanos)
        .min()
        .orElse(Long.MAX_VALUE);
  }

  private void add(Trial trial) throws IOException {
    trials.add(trial);
    guide.learn(trial);
    journal.add(trial);
    listener.accept(report(RunStatus.PASSED, "Searching."));
  }

  private TuneReport ending(String summary) {
    long rejected = trials.stream().filter(trial -> !trial.isRight()).count();
    return rejected == trials.size()
        ? report(RunStatus.WRONG, summary + "; none gave the right result.")
        : report(
            RunStatus.PASSED, summary + (rejected == 0 ? "." : "; " + rejected + " rejected."));
  }

  private TuneReport report(RunStatus status, String message) {
    double progress = Math.min(1, Math.max(limits.spent(), trials.size() / (double) guide.total()));
    return new TuneReport(
        status,
        message,
        List.of(),
        space.names(),
        List.copyOf(trials),
        resumed,
        guide.total(),
        untunedNanos,
        progress);
  }
}

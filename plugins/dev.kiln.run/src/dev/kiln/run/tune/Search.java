package dev.kiln.run.tune;

import dev.kiln.project.runfile.Value;
import dev.kiln.run.RunStatus;
import dev.kiln.run.execution.PreparedRun;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Works through a space in rounds. Compiling is most of a search's time, and some drivers do most
 * of that at the first launch, so for a few seconds the {@link Crew} builds candidates, runs them
 * once and checks them. Then all falls quiet, and those that were right are timed one at a time,
 * the likeliest first.
 */
final class Search implements AutoCloseable {
  /** Workers idle at a round's end, but the guide and the user learn nothing until then. */
  private static final Duration ROUND = Duration.ofSeconds(5);

  private static final int ROUND_PER_WORKER = 8;

  private final Space space;
  private final Guide guide;
  private final Journal journal;
  private final Limits limits;
  private final Consumer<TuneReport> listener;
  private final Crew crew;
  private final ExecutorService pool;
  private final List<Trial> trials = new ArrayList<>();

  /** Chosen already, to be compiled ahead. */
  private final Deque<Map<String, Value>> upcoming = new ArrayDeque<>();

  private final List<CompletableFuture<Boolean>> compilations = new ArrayList<>();
  private int resumed;
  private @Nullable Trial untunedTrial;

  /** {@code startNanos} is when the budget began. */
  record Limits(int workers, long startNanos, double budgetSeconds) {
    double spent() {
      return (double) (System.nanoTime() - startNanos) / 1e9 / budgetSeconds;
    }
  }

  Search(Space space, Guide guide, Journal journal, Limits limits, Consumer<TuneReport> listener) {
    this.space = space;
    this.guide = guide;
    this.journal = journal;
    this.limits = limits;
    this.listener = listener;
    crew = new Crew(limits.workers());
    pool = Executors.newFixedThreadPool(limits.workers());
  }

  /** Takes on what an unfinished search found. */
  void resume() throws IOException {
    for (Trial earlier : journal.read()) {
      if (isNew(earlier.settings())) {
        trials.add(earlier);
        guide.learn(earlier);
      }
    }
    resumed = trials.size();
  }

  /**
   * Has the other workers start and build their first candidates, while the untuned run goes.
   *
   * @param compile tells whether the candidate has a program of its own
   */
  void compileAhead(Predicate<Map<String, Value>> compile) {
    for (int worker = 1; worker < limits.workers(); worker++) {
      guide.next().map(space::settingsAt).ifPresent(upcoming::add);
    }
    upcoming.forEach(
        settings ->
            compilations.add(CompletableFuture.supplyAsync(() -> compile.test(settings), pool)));
  }

  /** {@code untuned} has been checked, and is null if it failed. */
  TuneReport run(Bench bench, Bench.@Nullable Checked untuned) throws IOException {
    try {
      for (CompletableFuture<Boolean> compilation : compilations) {
        if (resultOf(compilation)) {
          crew.callAll();
        }
      }
      if (untuned != null) {
        timeUntuned(bench, untuned);
      }
      listener.accept(report(RunStatus.PASSED, "Searching."));
      boolean isComplete = search(bench);
      playOff(bench, untuned);
      if (!isComplete) {
        return ending(
            "The budget ran out after %,d of %,d candidates (tune again to go on)"
                .formatted(trials.size(), guide.total()));
      }
      journal.delete();
      return ending(
          trials.size() == 1
              ? "Tried the only candidate"
              : "Tried all %,d candidates".formatted(trials.size()));
    } catch (CancellationException e) {
      return report(RunStatus.CANCELLED, "The search was stopped; the next one resumes it.");
    } catch (Bench.Unavailable e) {
      return report(RunStatus.UNAVAILABLE, e.getMessage() + " Tune again to go on.");
    }
  }

  /** Waits for the checks in progress, which still use the search's files. */
  @Override
  public void close() {
    pool.shutdownNow();
    try {
      pool.awaitTermination(1, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void timeUntuned(Bench bench, Bench.Checked untuned) throws IOException {
    Trial trial =
        bench.time(untuned.trial(), Objects.requireNonNull(untuned.right()), Long.MAX_VALUE, 1);
    Map<String, Value> settings = trial.settings();
    // After a resumption, the untuned candidate's earlier time is the one that others were held to.
    untunedTrial = find(settings).filter(Trial::isRight).orElse(trial);
    if (space.pointOf(settings).isPresent() && space.allowed().test(settings) && isNew(settings)) {
      upcoming.remove(settings);
      add(trial);
    }
  }

  /** False if the budget ran out first. */
  private boolean search(Bench bench) throws IOException {
    for (int before = -1; before < trials.size(); ) {
      before = trials.size();
      if (isOutOfTime(0)) {
        return false;
      }
      List<Bench.Checked> right = checkTogether(bench);
      right.sort(Comparator.comparingLong(checked -> checked.trial().nanos()));
      for (Bench.Checked checked : right) {
        PreparedRun prepared = Objects.requireNonNull(checked.right());
        add(bench.time(checked.trial(), prepared, bestNanos(), crew.size()));
      }
    }
    return true;
  }

  private void playOff(Bench bench, Bench.@Nullable Checked untuned) {
    long searchNanos = System.nanoTime() - limits.startNanos();
    for (Trial dropped : Finalists.narrowlyDropped(trials, bestNanos(), searchNanos)) {
      replace(bench.timeAfresh(dropped, bestNanos()));
    }
    List<Bench.Checked> finalists =
        Finalists.among(trials, untunedTrial, bestNanos(), searchNanos).stream()
            .map(trial -> untuned != null && isUntuned(trial) ? untuned : bench.again(trial))
            .toList();
    bench.playOff(finalists, Duration.ofNanos(searchNanos / 50)).forEach(this::replace);
  }

  private void replace(Trial newer) {
    trials.replaceAll(trial -> trial.settings().equals(newer.settings()) ? newer : trial);
    untunedTrial = isUntuned(newer) ? newer : untunedTrial;
  }

  private boolean isUntuned(Trial trial) {
    return untunedTrial != null && untunedTrial.settings().equals(trial.settings());
  }

  /** One round of checks. It adds those that fail, and gives the others. */
  private List<Bench.Checked> checkTogether(Bench bench) throws IOException {
    long start = System.nanoTime();
    BlockingQueue<CompletableFuture<Bench.Checked>> done = new LinkedBlockingQueue<>();
    List<Bench.Checked> right = new ArrayList<>();
    for (int started = 0, finished = 0; ; finished++) {
      while (started - finished < crew.size()
          && started < ROUND_PER_WORKER * limits.workers()
          && System.nanoTime() - start < ROUND.toNanos()
          && (started == 0 || !isOutOfTime(started))) {
        Optional<Map<String, Value>> next =
            Optional.ofNullable(upcoming.poll()).or(() -> guide.next().map(space::settingsAt));
        if (next.isEmpty()) {
          break;
        }
        CompletableFuture<Bench.Checked> check =
            CompletableFuture.supplyAsync(() -> bench.check(next.get()), pool);
        var unused = check.whenComplete((result, failure) -> done.add(check));
        started++;
      }
      if (finished == started) {
        return right;
      }
      long waitStart = System.nanoTime();
      Bench.Checked checked = resultOf(take(done));
      if (checked.right() == null) {
        add(checked.trial());
      } else {
        right.add(checked);
        crew.noteCheck(
            System.nanoTime() - waitStart - checked.trial().nanos(),
            guide.total() - trials.size() - right.size());
      }
    }
  }

  private static <T> T take(BlockingQueue<T> queue) {
    try {
      return queue.take();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  private static <T> T resultOf(CompletableFuture<T> work) {
    try {
      return work.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** However small the budget, each search gets a candidate further. */
  private boolean isOutOfTime(int inHand) {
    return limits.spent() >= 1 && trials.size() + inHand > resumed && trials.size() < guide.total();
  }

  private Optional<Trial> find(Map<String, Value> settings) {
    return trials.stream().filter(known -> known.settings().equals(settings)).findFirst();
  }

  private boolean isNew(Map<String, Value> settings) {
    return find(settings).isEmpty();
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
        untunedTrial == null ? 0 : untunedTrial.nanos(),
        progress);
  }
}

package dev.kiln.device.client;

import dev.kiln.device.BuildResult;
import dev.kiln.device.plan.Outcome;
import dev.kiln.device.protocol.Message;
import dev.kiln.device.protocol.Progress;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;

/** One request to a worker, watched until it is answered or the worker has to be killed. */
final class Exchange {
  private static final Duration TRANSFER_TIMEOUT = Duration.ofMinutes(30);

  enum End {
    ANSWERED,
    CRASHED,
    TIMED_OUT,
    OVER_MEMORY_LIMIT,
    CANCELLED
  }

  /**
   * @param last the answer; without one, the request
   * @param launch how far a run had come, as {@link Progress} tells; empty during its build
   * @param detail how the worker crashed
   * @param limit the time limit that was in force
   */
  record Result(
      End end,
      Message last,
      OptionalInt launch,
      String detail,
      Duration limit,
      Worker.Output output) {

    /** For a request that the compiler did not answer. */
    BuildResult asBuildFailure(long memoryLimitBytes) {
      return switch (end) {
        case TIMED_OUT -> new BuildResult.TimedOut(limit);
        case OVER_MEMORY_LIMIT -> new BuildResult.OverMemoryLimit(memoryLimitBytes);
        case CANCELLED -> new BuildResult.Cancelled();
        default -> new BuildResult.Crashed(detail, (output.printed() + output.errors()).strip());
      };
    }
  }

  private final Worker worker;
  private final Message request;
  private Message last;
  private Progress progress;
  private OptionalInt launch = OptionalInt.empty();
  private Duration limit;
  private long startNanos = System.nanoTime();

  /** The limits hold until the worker reports that the build is over. */
  static Result of(
      Worker worker,
      Message request,
      Duration timeout,
      long memoryLimitBytes,
      BooleanSupplier cancelled) {
    Exchange exchange = new Exchange(worker, request, timeout);
    worker.peer().send(request);
    End end = exchange.watch(memoryLimitBytes, cancelled);
    Optional<String> death = end == End.CRASHED ? worker.causeOfDeath() : Optional.of("");
    if (end == End.CRASHED) {
      exchange.noteProgress();
    }
    if (end != End.ANSWERED) {
      worker.peer().kill();
    }
    boolean wasCancelled = death.isEmpty() || (end == End.CRASHED && cancelled.getAsBoolean());
    return new Result(
        wasCancelled ? End.CANCELLED : end,
        exchange.last,
        exchange.launch,
        death.orElse(""),
        exchange.limit,
        worker.takeOutput());
  }

  private Exchange(Worker worker, Message request, Duration timeout) {
    this.worker = worker;
    this.request = request;
    last = request;
    progress = Progress.in(worker.folder());
    limit = timeout;
  }

  private End watch(long memoryLimitBytes, BooleanSupplier cancelled) {
    while (true) {
      Message next = worker.peer().poll();
      if (next instanceof Message.Ended) {
        return End.CRASHED;
      } else if (next != null) {
        last = next;
        return End.ANSWERED;
      }
      noteProgress();
      if (cancelled.getAsBoolean() || Thread.currentThread().isInterrupted()) {
        return End.CANCELLED;
      } else if (Duration.ofNanos(System.nanoTime() - startNanos).compareTo(limit) > 0) {
        return End.TIMED_OUT;
      } else if (launch.isEmpty() && worker.residentBytes() > memoryLimitBytes) {
        return End.OVER_MEMORY_LIMIT;
      }
    }
  }

  private void noteProgress() {
    if (!(request instanceof Message.Run run)) {
      return;
    }
    Progress now = Progress.in(worker.folder());
    if (now.period() > progress.period()) {
      limit = now.launch() == Outcome.NO_LAUNCH ? TRANSFER_TIMEOUT : run.plan().timeout();
      startNanos = System.nanoTime();
    }
    if (now.period() >= progress.period() && !now.equals(progress)) {
      progress = now;
      launch = OptionalInt.of(now.launch());
    }
  }
}

package dev.kiln.device.client;

import dev.kiln.device.BuildResult;
import dev.kiln.device.protocol.Message;
import java.time.Duration;
import java.util.Optional;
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
   * @param last the answer; without one, the request or the last report of progress
   * @param detail how the worker crashed
   * @param limit the time limit that was in force
   */
  record Result(End end, Message last, String detail, Duration limit, Worker.Output output) {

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
    if (end != End.ANSWERED) {
      worker.peer().kill();
    }
    boolean wasCancelled = death.isEmpty() || (end == End.CRASHED && cancelled.getAsBoolean());
    return new Result(
        wasCancelled ? End.CANCELLED : end,
        exchange.last,
        death.orElse(""),
        exchange.limit,
        worker.takeOutput());
  }

  private Exchange(Worker worker, Message request, Duration timeout) {
    this.worker = worker;
    this.request = request;
    last = request;
    limit = timeout;
  }

  private End watch(long memoryLimitBytes, BooleanSupplier cancelled) {
    while (true) {
      Message next = worker.peer().poll();
      if (next instanceof Message.Ended) {
        return End.CRASHED;
      } else if (next != null) {
        last = next;
        if (!noteProgress(next)) {
          return End.ANSWERED;
        }
      }
      if (cancelled.getAsBoolean() || Thread.currentThread().isInterrupted()) {
        return End.CANCELLED;
      } else if (Duration.ofNanos(System.nanoTime() - startNanos).compareTo(limit) > 0) {
        return End.TIMED_OUT;
      } else if (last == request && worker.residentBytes() > memoryLimitBytes) {
        return End.OVER_MEMORY_LIMIT;
      }
    }
  }

  private boolean noteProgress(Message message) {
    if (message instanceof Message.Transferring) {
      restartClock(TRANSFER_TIMEOUT);
    } else if (message instanceof Message.Launching launching && launching.launch() == 0) {
      restartClock(((Message.Run) request).plan().timeout());
    }
    return message instanceof Message.Transferring || message instanceof Message.Launching;
  }

  private void restartClock(Duration newLimit) {
    limit = newLimit;
    startNanos = System.nanoTime();
  }
}

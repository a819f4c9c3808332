package dev.kiln.lang.analysis;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** Runs the stages, which recurse as deeply as the source nests, on threads with room for that. */
public final class DeepStack {
  /** Address space only: a page is committed when it is first used. */
  private static final long STACK_BYTES = 512L << 20;

  private static final class DeepThread extends Thread {
    DeepThread(Runnable task) {
      super(null, task, "Kiln front end", STACK_BYTES);
      setDaemon(true);
    }
  }

  private static final ExecutorService THREADS = Executors.newCachedThreadPool(DeepThread::new);

  private DeepStack() {}

  /** A daemon on which an analysis runs directly, and so waits for no other thread to wake. */
  public static Thread newThread(Runnable task) {
    return new DeepThread(task);
  }

  /** Starts work that only prepares what another thread would otherwise do itself. */
  public static void prepare(Runnable work) {
    THREADS.execute(
        () -> {
          try {
            work.run();
          } catch (CancellationException e) {
            // The thread that it was for is cancelled too.
            return;
          }
        });
  }

  /** Waits for the result, and throws what the work throws. */
  public static <T> T call(Supplier<T> work) {
    if (Thread.currentThread() instanceof DeepThread) {
      return work.get();
    }
    try {
      return CompletableFuture.supplyAsync(work, THREADS).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}

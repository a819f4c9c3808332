package dev.kiln.device.protocol;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Threads that do not keep their process alive. */
public final class Threads {
  private Threads() {}

  public static Thread start(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  /** Applies a slow function to all the items at once, and gives the results in their order. */
  public static <T, R> List<R> mapTogether(List<T> items, Function<T, R> function) {
    List<CompletableFuture<R>> results = new ArrayList<>();
    for (T item : items) {
      results.add(
          CompletableFuture.supplyAsync(
              () -> function.apply(item), work -> start("Kiln device search", work)));
    }
    return results.stream().map(CompletableFuture::join).toList();
  }

  /** Calls {@code work} after each pause, for as long as it answers true. */
  public static void repeat(String name, Duration pause, BooleanSupplier work) {
    start(
        name,
        () -> {
          try {
            do {
              Thread.sleep(pause.toMillis());
            } while (work.getAsBoolean());
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
          }
        });
  }
}

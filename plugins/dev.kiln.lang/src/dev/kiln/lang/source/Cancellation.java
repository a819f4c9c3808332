package dev.kiln.lang.source;

import java.util.concurrent.CancellationException;

/** Lets a caller stop long work. */
public interface Cancellation {
  Cancellation NEVER = () -> false;

  boolean isCancelled();

  default void throwIfCancelled() {
    if (isCancelled()) {
      throw new CancellationException();
    }
  }
}

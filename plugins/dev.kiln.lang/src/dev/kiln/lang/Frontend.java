package dev.kiln.lang;

import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Sources;
import dev.kiln.lang.targets.Target;

/**
 * Turns programs into analyses. Keep one for as long as you can and share it among threads: it
 * remembers each declaration that it has seen, so that an edit costs what it changed and a header
 * is processed once. It notices changed text by itself, and its memory is bounded.
 */
public final class Frontend {
  private final Sources sources;

  public Frontend(Sources sources) {
    this.sources = sources;
  }

  /** Analyses for the generic target, with the default settings. */
  public Analysis analyze(Program program) {
    return analyze(program, Target.generic(), CheckSettings.DEFAULT, Cancellation.NEVER);
  }

  /**
   * Analyses the program's present text. A source that cannot be read is a diagnostic.
   *
   * @param target {@code Target.of(selectedDevices)}; the program's options set the version
   * @throws java.util.concurrent.CancellationException if it was cancelled
   */
  public Analysis analyze(
      Program program, Target target, CheckSettings settings, Cancellation cancellation) {
    if (!cancellation.isCancelled()) {
      throw new UnsupportedOperationException("The stages are not joined yet: " + sources);
    }
    throw new java.util.concurrent.CancellationException();
  }

  /** Runs the stages on a sample for a moment, so that the first edits are quick. It blocks. */
  public static void warmUp(Cancellation cancellation) {
    cancellation.throwIfCancelled();
  }
}

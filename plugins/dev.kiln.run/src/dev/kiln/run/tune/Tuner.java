package dev.kiln.run.tune;

import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.run.RunRequest;
import dev.kiln.run.Runner;
import java.util.function.Consumer;

/** Tunes runs. */
@SuppressWarnings("DoNotCallSuggester")
public final class Tuner {
  private final Runner runner;

  public Tuner(Runner runner) {
    this.runner = runner;
  }

  /**
   * Searches, and blocks until it is done.
   *
   * @param resume whether to keep what an unfinished search of the same run and device found
   * @param listener hears the search's state after each candidate
   */
  public TuneReport tune(
      RunRequest request,
      boolean resume,
      Consumer<TuneReport> listener,
      Cancellation cancellation) {
    throw new UnsupportedOperationException(String.valueOf(runner.hashCode()));
  }

  /** The run's text with a trial's settings as its own, and its comments kept. */
  public static String apply(RunFile file, Trial trial) {
    throw new UnsupportedOperationException();
  }
}

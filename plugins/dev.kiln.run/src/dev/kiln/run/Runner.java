package dev.kiln.run;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.Frontend;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Sources;
import dev.kiln.project.runfile.RunFile;
import java.util.List;
import java.util.Optional;

/** Checks and runs run files. Keep one: any thread may use it, and every method blocks. */
@SuppressWarnings("DoNotCallSuggester")
public final class Runner {
  private final Sources sources;
  private final Frontend frontend;

  /** The front end must read the same sources. */
  public Runner(Sources sources, Frontend frontend) {
    this.sources = sources;
    this.frontend = frontend;
  }

  /** The run's program, for its signatures; empty if the file does not say what to build. */
  public Optional<Analysis> analyze(RunFile file, Cancellation cancellation) {
    throw new UnsupportedOperationException(String.valueOf(List.of(sources, frontend)));
  }

  /** The mistakes in a run file, against its program and its data files, with no driver. */
  public List<Diagnostic> check(RunFile file, Cancellation cancellation) {
    return analyze(file, cancellation).orElseThrow().diagnostics();
  }

  /** Runs. Every failure, and a cancellation too, comes back as a report. */
  public RunReport run(RunRequest request, Cancellation cancellation) {
    throw new UnsupportedOperationException();
  }
}

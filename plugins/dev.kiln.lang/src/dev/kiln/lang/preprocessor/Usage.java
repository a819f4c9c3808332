package dev.kiln.lang.preprocessor;

import dev.kiln.lang.Program;
import java.nio.file.Path;
import java.util.List;

/**
 * Who has used a cached result. When an edit makes a program need another in its place, the old one
 * can go if no other program ever used it. Threads may race here; at worst a result is made again.
 */
public final class Usage {
  /** One analysis of a program, compared by identity. */
  public static final class Run {
    private final List<Path> sources;

    Run(Program program) {
      this.sources = program.sources();
    }
  }

  private Run last;
  private boolean shared;

  public Usage(Run first) {
    last = first;
  }

  public void note(Run run) {
    if (!shared) {
      shared = !isOfSameProgram(run);
      last = run;
    }
  }

  /** Whether only earlier versions of the program used it. */
  public boolean isOutdatedFor(Run run) {
    return !shared && last != run && isOfSameProgram(run);
  }

  private boolean isOfSameProgram(Run run) {
    return last.sources == run.sources || last.sources.equals(run.sources);
  }
}

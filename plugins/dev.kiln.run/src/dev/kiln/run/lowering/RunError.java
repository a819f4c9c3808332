package dev.kiln.run.lowering;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.source.Span;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.DataException;
import java.util.function.Function;
import java.util.function.Supplier;

/** A mistake at one value of a run file. */
public final class RunError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String id;
  private final transient Function<RunFile, Span> place;

  RunError(String id, String message, Function<RunFile, Span> place) {
    super(message, null, false, false);
    this.id = id;
    this.place = place;
  }

  public static RunError at(Value value, String id, String message) {
    return new RunError(id, message, file -> file.span(value));
  }

  static RunError atKey(Value value, String id, String message) {
    return new RunError(id, message, file -> file.keySpan(value));
  }

  /** Does some work, and blames its bad data on a value. */
  static <T> T blaming(Value value, String id, Supplier<T> work) {
    try {
      return work.get();
    } catch (DataException e) {
      throw at(value, id, String.valueOf(e.getMessage()));
    }
  }

  public Diagnostic in(RunFile file) {
    return Diagnostic.of(id, Severity.ERROR, String.valueOf(getMessage()), place.apply(file));
  }
}

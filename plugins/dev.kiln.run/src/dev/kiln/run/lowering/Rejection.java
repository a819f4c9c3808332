package dev.kiln.run.lowering;

import dev.kiln.lang.diagnostic.Diagnostic;
import java.util.List;

/** A run cannot start, for the reasons in its diagnostics, of which there is at least one. */
public final class Rejection extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient List<Diagnostic> diagnostics;

  public Rejection(List<Diagnostic> diagnostics) {
    super(diagnostics.get(0).message(), null, false, false);
    this.diagnostics = List.copyOf(diagnostics);
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }
}

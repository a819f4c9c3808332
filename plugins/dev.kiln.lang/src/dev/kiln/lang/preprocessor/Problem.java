package dev.kiln.lang.preprocessor;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Severity;

/**
 * A diagnostic that can be kept across edits. It holds token ranges, never spans, and makes the
 * diagnostic, with its notes and fixes, anew for each analysis.
 */
@FunctionalInterface
public interface Problem {
  Diagnostic locate(Locator locator);

  static Problem of(String id, Severity severity, String message, TokenRange range) {
    return locator -> locator.diagnostic(id, severity, message, range);
  }
}

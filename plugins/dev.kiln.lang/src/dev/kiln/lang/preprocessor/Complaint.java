package dev.kiln.lang.preprocessor;

import dev.kiln.lang.diagnostic.Severity;
import org.jspecify.annotations.Nullable;

/**
 * A diagnostic of the preprocessor's, placed by tokens so that it can be kept with its chunk.
 *
 * @param macro one whose definition deserves a note
 * @param replacement text that would mend the mistake
 */
record Complaint(
    String id,
    Severity severity,
    String message,
    Token first,
    Token last,
    @Nullable Macro macro,
    @Nullable String replacement) {

  static Complaint of(String id, Severity severity, String message, Token at) {
    return new Complaint(id, severity, message, at, at, null, null);
  }

  static Complaint error(String id, String message, Token at) {
    return of(id, Severity.ERROR, message, at);
  }

  Complaint through(Token newLast) {
    return new Complaint(id, severity, message, first, newLast, macro, replacement);
  }

  Complaint about(Macro defined) {
    return new Complaint(id, severity, message, first, last, defined, replacement);
  }

  Complaint mendedBy(@Nullable String text) {
    return new Complaint(id, severity, message, first, last, macro, text);
  }
}

package dev.kiln.assist.rename;

import dev.kiln.lang.source.Span;

/** Says, in the user's terms, why a rename would not be safe. */
public final class RenameRefusedException extends Exception {
  private static final long serialVersionUID = 1L;

  RenameRefusedException(String reason) {
    super(reason);
  }

  RenameRefusedException(String reason, Span place) {
    super(reason + " (" + place.path().getFileName() + ", line " + place.line() + ")");
  }
}

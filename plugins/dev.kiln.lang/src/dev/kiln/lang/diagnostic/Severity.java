package dev.kiln.lang.diagnostic;

import java.util.Locale;

/** How much a diagnostic matters. */
public enum Severity {
  /** What clang rejects. */
  ERROR,
  /** A likely bug, or code that some driver rejects. */
  WARNING,
  /** Advice. */
  NOTE;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}

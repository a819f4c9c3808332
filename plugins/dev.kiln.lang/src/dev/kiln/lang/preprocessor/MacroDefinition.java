package dev.kiln.lang.preprocessor;

import dev.kiln.lang.source.Span;

/** A macro and the place of its {@code #define}. */
public record MacroDefinition(Macro macro, Span name) {
  /** From the name to the last token. */
  public Span span() {
    return name.file().span(name.start(), name.start() + macro.definition().length());
  }

  /** Whether it comes from the target or a build option, and so stands in no real file. */
  public boolean isPredefined() {
    return !name.path().isAbsolute();
  }
}

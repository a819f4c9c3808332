package dev.kiln.lang.preprocessor;

import dev.kiln.lang.source.Span;

/**
 * A place where a macro's name is written and means that macro: in code, in an argument, in a
 * directive, or in the body of another macro that was expanded.
 */
public record MacroUse(Span name, MacroDefinition definition) {}

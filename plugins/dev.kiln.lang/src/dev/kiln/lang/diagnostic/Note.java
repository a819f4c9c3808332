package dev.kiln.lang.diagnostic;

import dev.kiln.lang.source.Span;

/** Another place that helps to explain a diagnostic. */
public record Note(String message, Span span) {}

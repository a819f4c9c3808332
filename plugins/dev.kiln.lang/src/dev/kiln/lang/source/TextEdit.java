package dev.kiln.lang.source;

/** Replaces a span's text; an empty span inserts. */
public record TextEdit(Span span, String replacement) {}

package dev.kiln.lang.preprocessor;

/**
 * Tokens {@code first} to {@code last}, both included, of one declaration. It stays true however
 * the text around the declaration changes; a {@link Locator} says where it is now.
 */
public record TokenRange(Tokens tokens, int first, int last) {}

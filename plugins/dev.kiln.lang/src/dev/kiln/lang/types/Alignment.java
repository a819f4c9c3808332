package dev.kiln.lang.types;

/**
 * What the {@code aligned} and {@code packed} attributes ask for.
 *
 * @param aligned in bytes; 0 if not given
 */
public record Alignment(int aligned, boolean packed) {
  public static final Alignment NATURAL = new Alignment(0, false);
}

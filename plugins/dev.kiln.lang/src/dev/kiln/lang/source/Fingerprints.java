package dev.kiln.lang.source;

/** Hashes of 64 bits, which stand for a whole table where comparing it would take too long. */
public final class Fingerprints {
  private Fingerprints() {}

  public static long of(long seed, String text) {
    // Stirred first, or a small change of the seed could cancel one of the first character.
    long hash = stir(seed + 1);
    for (int i = 0; i < text.length(); i++) {
      hash = stir(hash ^ text.charAt(i));
    }
    return hash;
  }

  private static long stir(long value) {
    long product = value * 0x9E3779B97F4A7C15L;
    return product ^ (product >>> 32);
  }
}

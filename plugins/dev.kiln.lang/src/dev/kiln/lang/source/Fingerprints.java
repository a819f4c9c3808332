package dev.kiln.lang.source;

/** Hashes of 64 bits, which stand for a whole table where comparing it would take too long. */
public final class Fingerprints {
  private Fingerprints() {}

  public static long of(long seed, String text) {
    long hash = seed;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
    }
    return hash;
  }
}

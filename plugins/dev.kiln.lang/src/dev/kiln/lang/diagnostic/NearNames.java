package dev.kiln.lang.diagnostic;

import java.util.Collection;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the name that a misspelt one was meant to be. */
public final class NearNames {
  private static final int LONGEST_NAME = 64;

  private NearNames() {}

  /**
   * The nearest acceptable candidate, the first in the alphabet among equals; null if none is near.
   */
  public static @Nullable String nearest(
      String name, Collection<String> candidates, Predicate<String> accepts) {
    if (name.length() > LONGEST_NAME) {
      return null;
    }
    // One slip for every three letters. Names of one or two letters are all near each other.
    int limit = Math.min(3, name.length() / 3);
    long letters = lettersOf(name);
    String best = null;
    for (String candidate : candidates) {
      // Each letter that the other lacks takes a slip, and that is quicker to count.
      if (Math.abs(name.length() - candidate.length()) > limit
          || Long.bitCount(letters & ~lettersOf(candidate)) > limit) {
        continue;
      }
      int distance = distance(name, 0, candidate, 0, limit);
      boolean isBetter = best == null || distance < limit || candidate.compareTo(best) < 0;
      if (distance <= limit && isBetter && !candidate.equals(name) && accepts.test(candidate)) {
        best = candidate;
        limit = distance;
      }
    }
    return best;
  }

  private static long lettersOf(String name) {
    long letters = 0;
    for (int i = 0; i < name.length(); i++) {
      // A letter's place in ASCII's alphabet, in either case; all other scripts share one bit.
      char letter = name.charAt(i);
      letters |= letter < 0x80 ? 1L << (letter < 'A' ? letter : letter & 0x1f) : 1;
    }
    return letters;
  }

  /**
   * Counts insertions, deletions, changes and swaps, ignoring case, and gives up past the limit.
   */
  private static int distance(String a, int fromA, String b, int fromB, int limit) {
    int i = fromA;
    int j = fromB;
    while (same(a, i, b, j)) {
      i++;
      j++;
    }
    if (i == a.length() || j == b.length()) {
      return a.length() - i + b.length() - j;
    } else if (limit == 0) {
      return 1;
    }
    int rest = Math.min(distance(a, i + 1, b, j, limit - 1), distance(a, i, b, j + 1, limit - 1));
    int step = same(a, i, b, j + 1) && same(a, i + 1, b, j) ? 2 : 1;
    return 1 + Math.min(rest, distance(a, i + step, b, j + step, limit - 1));
  }

  private static boolean same(String a, int i, String b, int j) {
    return i < a.length()
        && j < b.length()
        && Character.toLowerCase(a.charAt(i)) == Character.toLowerCase(b.charAt(j));
  }
}

package dev.kiln.lang.lexer;

import org.jspecify.annotations.Nullable;

/**
 * Shares one string among tokens with the same text. A new spelling evicts whichever had its slot,
 * so the table never grows, and threads that race on a slot only lose some sharing.
 */
final class Spellings {
  private static final int LONGEST = 64;
  private static final @Nullable String[] RECENT = new String[1 << 16];

  private Spellings() {}

  static String of(String text, int start, int end) {
    int length = end - start;
    if (length > LONGEST) {
      return text.substring(start, end);
    }
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = 31 * hash + text.charAt(i);
    }
    int slot = (hash ^ (hash >>> 15)) & (RECENT.length - 1);
    String known = RECENT[slot];
    if (known == null || known.length() != length || !text.startsWith(known, start)) {
      known = text.substring(start, end);
      RECENT[slot] = known;
    }
    return known;
  }
}

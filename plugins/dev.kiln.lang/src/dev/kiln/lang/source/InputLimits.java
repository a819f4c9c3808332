package dev.kiln.lang.source;

import java.util.Locale;

/** How much the front end accepts. Past any of these comes one error, with the id {@link #ID}. */
public final class InputLimits {
  public static final String ID = "limit-exceeded";

  public static final int FILE_BYTES = 64 << 20;
  public static final int INCLUDE_DEPTH = 200;
  public static final int INCLUDES = 30_000;

  /** Of conditionals, and of macros that are being expanded. */
  public static final int PREPROCESSOR_NESTING = 1_000;

  /** Of brackets of any kind; clang stops at 256. */
  public static final int BRACKET_NESTING = 1_000;

  /** Of a declaration's syntax tree, which a long sum or a chain of else-ifs makes deep. */
  public static final int TREE_DEPTH = 50_000;

  /** That the use of one macro may yield. */
  public static final int EXPANSION_TOKENS = 1_000_000;

  /** Tokens made, and characters pasted, by all expansions of a program, passing ones included. */
  public static final int EXPANSION_WORK = 100_000_000;

  /** In a program after preprocessing. A small heap lowers it, so that it cannot run out. */
  public static final int PROGRAM_TOKENS =
      (int) Math.min(16_000_000, Runtime.getRuntime().maxMemory() / 300);

  private InputLimits() {}

  /** A limit as messages show it. */
  public static String format(int limit) {
    return String.format(Locale.ROOT, "%,d", limit);
  }
}

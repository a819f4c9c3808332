package dev.kiln.lang.preprocessor;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * What came of a stretch of text that starts and ends between top-level declarations: usually one
 * declaration or one directive. It notes all that it read of the preprocessor's state, and all that
 * it changed. Wherever the same text meets the same answers, its changes are replayed instead.
 *
 * <p>Its tokens' offsets count from the chunk's start, which is region 0. Text that it took from
 * other files lies in further regions, whose offsets count from those files' starts.
 *
 * @param length of its text in the file where it starts
 * @param trailingInclude an {@code #include} between declarations, which it leaves to the caller
 * @param weight roughly its memory, in tokens
 * @param work see {@link InputLimits#EXPANSION_WORK}
 */
record Chunk(
    int length,
    boolean endsFile,
    Premises premises,
    String conditionsAfter,
    List<Definition> definitions,
    List<ModeChange> modeChanges,
    boolean marksFileOnce,
    IncludeFinder.@Nullable Request trailingInclude,
    List<Path> otherRegions,
    Token[] tokens,
    List<Tokens> declarations,
    List<Use> uses,
    List<Reference> references,
    List<Skipped> skipped,
    List<Complaint> complaints,
    long weight,
    long work,
    Usage usage) {

  /** Whether it changes only macros and conditionals, and rests only on those and the mode. */
  boolean isPlain() {
    return declarations.size() <= 1
        && modeChanges.isEmpty()
        && complaints.isEmpty()
        && trailingInclude == null
        && otherRegions.isEmpty()
        && !endsFile
        && !marksFileOnce
        && premises.presumedPlace == null
        && premises.inclusions.isEmpty();
  }

  /**
   * The state that the chunk depends on.
   *
   * @param macros what each of the names meant; null for no macro
   * @param presumedPlace the file and line at which it starts, if it used them
   * @param inclusions the files that it looked for, inside a declaration or a condition
   * @param agreedFingerprint of the last table of macros that gave these answers
   */
  record Premises(
      String[] names,
      @Nullable Macro[] macros,
      String conditions,
      Mode mode,
      @Nullable String presumedPlace,
      List<Inclusion> inclusions,
      AtomicLong agreedFingerprint) {

    boolean holdFor(State state) {
      for (int i = 0; agreedFingerprint.getOpaque() != state.fingerprint && i < names.length; i++) {
        if (!Objects.equals(state.macros.get(names[i]), macros[i])) {
          return false;
        }
      }
      agreedFingerprint.setOpaque(state.fingerprint);
      return mode == state.mode || mode.equals(state.mode);
    }

    boolean areSameAs(Premises other) {
      return Arrays.equals(names, other.names)
          && Arrays.equals(macros, other.macros)
          && conditions.equals(other.conditions)
          && mode.equals(other.mode)
          && Objects.equals(presumedPlace, other.presumedPlace)
          && inclusions.isEmpty()
          && other.inclusions.isEmpty();
    }
  }

  /** A {@code #define}, or with no macro an {@code #undef}. */
  record Definition(Token name, @Nullable Macro macro) {}

  /** The mode from one of the chunk's tokens on. */
  record ModeChange(int fromToken, Mode mode) {}

  /** A search for a file, which {@code __has_include} makes without reading it. */
  record Inclusion(IncludeFinder.Request request, IncludeFinder.Result result, boolean isProbe) {}

  /** A use of a macro that lies in no other, and the chunk's tokens that it gave. */
  record Use(Token name, Token last, int firstToken, int lastToken) {}

  /** A written name that meant a macro, after so many of the chunk's definitions. */
  record Reference(Token name, Macro macro, int definitionsBefore) {}

  /** Text that a conditional left out, from the end of one directive to the start of another. */
  record Skipped(int region, int start, int end) {}
}

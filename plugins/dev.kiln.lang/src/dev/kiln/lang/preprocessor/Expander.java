package dev.kiln.lang.preprocessor;

import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.source.InputLimits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Replaces macros (C99 6.10.3). Each replacement is pushed on a stack and read again, and a macro
 * is out of use while its replacement is on the stack. A finished replacement is popped only when
 * the next token is wanted, so its last token still sees the macro as out of use.
 */
final class Expander {
  /** Where tokens come from when no replacement is being read. */
  interface Source {
    /** The next token, or null if none follows at once. */
    @Nullable Token next(boolean inArguments);

    boolean nextOpensParenthesis();
  }

  /** Tokens that are being read again. */
  private static final class Replacement implements Source {
    final List<Token> tokens;
    final @Nullable Macro macro;
    final @Nullable Replacement outer;
    final int depth;
    int position;

    Replacement(List<Token> tokens, @Nullable Macro macro, @Nullable Replacement outer) {
      this.tokens = tokens;
      this.macro = macro;
      this.outer = outer;
      this.depth = outer == null ? 0 : outer.depth + 1;
    }

    boolean isFinished() {
      return position == tokens.size();
    }

    @Override
    public @Nullable Token next(boolean inArguments) {
      return isFinished() ? null : tokens.get(position++);
    }

    @Override
    public boolean nextOpensParenthesis() {
      return !isFinished() && tokens.get(position).is("(");
    }
  }

  private final Recorder recorder;
  private final Source source;
  private final @Nullable Replacement floor;
  private @Nullable Replacement top;
  private int inheritedSpacing;

  private @Nullable Token outermostName;
  private @Nullable Token lastFromSource;
  private int firstEmitted = -1;
  private int lastEmitted;
  private int yielded;
  private boolean stopsAfterOneUse;

  Expander(Recorder recorder, Source source) {
    this(recorder, source, null);
  }

  private Expander(Recorder recorder, Source source, @Nullable Replacement floor) {
    this.recorder = recorder;
    this.source = source;
    this.floor = floor;
    this.top = floor;
  }

  static Expander over(Recorder recorder, List<Token> tokens) {
    return new Expander(recorder, new Replacement(tokens, null, null));
  }

  /** The next token that is not replaced, or null when the source gives none. */
  @Nullable Token next() {
    while (true) {
      if (outermostName != null && !hasPendingReplacement()) {
        endOutermostUse();
        if (stopsAfterOneUse) {
          return null;
        }
      }
      Token token = nextUnexpanded(false);
      if (token == null) {
        return null;
      }
      token = token.withSpacingAdded(inheritedSpacing);
      inheritedSpacing = 0;
      Macro macro =
          token.isIdentifier() && !token.has(Token.PAINTED) ? recorder.macro(token.text) : null;
      if (macro == null) {
        return token;
      }
      if (isOutOfUse(macro)) {
        return token.with(Token.PAINTED, true);
      }
      boolean isOutermost = top == floor;
      if (macro.isFunctionLike() && !nextOpensParenthesis()) {
        return token;
      }
      if (isOutermost) {
        outermostName = token;
      }
      replace(macro, token);
    }
  }

  List<Token> rest() {
    List<Token> all = new ArrayList<>();
    for (Token token = next(); token != null; token = next()) {
      all.add(token);
      checkSize(all.size(), token);
    }
    return all;
  }

  /** What the source's next token, with its arguments if it takes any, is replaced by. */
  List<Token> expandOneUse() {
    List<Token> all = new ArrayList<>();
    stopsAfterOneUse = true;
    for (Token token = next(); token != null; token = hasPendingReplacement() ? next() : null) {
      all.add(token);
      checkSize(all.size(), token);
    }
    return all;
  }

  @Nullable Token nextUnexpanded(boolean inArguments) {
    Replacement replacement = pendingReplacement();
    if (replacement != null) {
      return replacement.next(inArguments);
    }
    Token token = source.next(inArguments);
    lastFromSource = token == null ? lastFromSource : token;
    return token;
  }

  /** Whether a replacement has tokens left. If not, the use that it came from is complete. */
  boolean hasPendingTokens() {
    if (hasPendingReplacement()) {
      return true;
    }
    endOutermostUse();
    return false;
  }

  /** Tells where the token just returned stands among the chunk's. */
  void noteEmitted(int index) {
    if (outermostName != null) {
      firstEmitted = firstEmitted < 0 ? index : firstEmitted;
      lastEmitted = index;
      checkSize(++yielded, outermostName);
    }
  }

  /** Expands an argument by itself, as is done before it takes a parameter's place. */
  List<Token> expandArgument(List<Token> argument) {
    for (int i = 0; i < argument.size(); i++) {
      Token token = argument.get(i);
      if (token.isIdentifier() && recorder.macro(token.text) != null) {
        Replacement barrier = push(List.of(), null, token);
        return new Expander(recorder, new Replacement(argument, null, null), barrier).rest();
      }
    }
    return argument;
  }

  static void checkSize(int tokens, Token at) {
    if (tokens > InputLimits.EXPANSION_TOKENS) {
      throw Refusal.ofLimit("a macro expands to too many tokens", InputLimits.EXPANSION_TOKENS, at);
    }
  }

  private void replace(Macro macro, Token name) {
    recorder.noteExpansion(name, macro);
    Arguments arguments =
        macro.isFunctionLike() ? Arguments.read(this, recorder, macro, name) : Arguments.none(name);
    List<Token> tokens;
    if (arguments == null) {
      tokens = List.of(name.replacedBy(TokenKind.OTHER, ""));
    } else if (macro.isDynamic()) {
      tokens = DynamicMacros.expand(this, recorder, name, arguments);
    } else {
      tokens = new Substitution(this, recorder, macro, name, arguments).result();
    }
    inheritedSpacing = name.spacing();
    top = push(tokens, macro, name);
    // Finding that the macro was not out of use took a step for each level.
    recorder.spend(tokens.size() + top.depth + 1, name);
  }

  private Replacement push(List<Token> tokens, @Nullable Macro macro, Token at) {
    Replacement replacement = new Replacement(tokens, macro, top);
    if (replacement.depth > InputLimits.PREPROCESSOR_NESTING) {
      throw Refusal.ofLimit("macros are nested too deeply", InputLimits.PREPROCESSOR_NESTING, at);
    }
    return replacement;
  }

  private void endOutermostUse() {
    if (outermostName != null && lastFromSource != null && firstEmitted >= 0) {
      recorder.uses.add(new Chunk.Use(outermostName, lastFromSource, firstEmitted, lastEmitted));
    }
    outermostName = null;
    firstEmitted = -1;
    yielded = 0;
  }

  boolean isOutOfUse(Macro macro) {
    for (Replacement open = top; open != null; open = open.outer) {
      if (open.macro == macro) {
        return true;
      }
    }
    return false;
  }

  private boolean nextOpensParenthesis() {
    Replacement replacement = pendingReplacement();
    return (replacement == null ? source : replacement).nextOpensParenthesis();
  }

  private boolean hasPendingReplacement() {
    return pendingReplacement() != null;
  }

  private @Nullable Replacement pendingReplacement() {
    while (top != null && top != floor && top.isFinished()) {
      top = top.outer;
    }
    return top == floor ? null : top;
  }
}

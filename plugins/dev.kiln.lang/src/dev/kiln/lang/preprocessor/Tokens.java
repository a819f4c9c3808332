package dev.kiln.lang.preprocessor;

import dev.kiln.lang.lexer.TokenKind;

/**
 * The tokens of one top-level declaration, after preprocessing. The same object serves every
 * analysis in which the declaration's text and the macros that it uses are the same.
 */
public final class Tokens {
  private final Token[] tokens;
  private final int unclosedAt;

  Tokens(Token[] tokens, int unclosedAt) {
    this.tokens = tokens;
    this.unclosedAt = unclosedAt;
  }

  public int size() {
    return tokens.length;
  }

  public String text(int index) {
    return tokens[index].text;
  }

  public TokenKind kind(int index) {
    return tokens[index].kind();
  }

  /** Whether the token comes from a macro's body, and is not written where it is used. */
  public boolean isFromMacro(int index) {
    return tokens[index].expansion != null;
  }

  /** Whether the token, or the use of a macro that starts with it, is the first on its line. */
  public boolean isFirstOnLine(int index) {
    return tokens[index].has(Token.FIRST_ON_LINE);
  }

  /** Whether a string or character lacks its closing quote. */
  public boolean isUnterminated(int index) {
    return tokens[index].has(Token.UNTERMINATED);
  }

  /**
   * If the declaration was cut short because another function began inside it, the index of that
   * function's opening brace among the following declaration's tokens; otherwise -1.
   */
  public int unclosedAt() {
    return unclosedAt;
  }

  Token get(int index) {
    return tokens[index];
  }
}

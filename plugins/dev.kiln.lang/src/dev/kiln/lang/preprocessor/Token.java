package dev.kiln.lang.preprocessor;

import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.TokenKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A preprocessing token and its origin. One that is <em>written</em> in a file has offsets within
 * one of its chunk's regions. One that came from a macro's body has an {@link Expansion}, and
 * offsets within that macro's definition. Neither changes when text elsewhere is edited.
 */
final class Token {
  static final int SPACE_BEFORE = 1;
  static final int FIRST_ON_LINE = 2;
  static final int AT_LEFT_MARGIN = 4;

  /** It named a macro that was being expanded, and may never be replaced (C99 6.10.3.4). */
  static final int PAINTED = 8;

  /** It was made by the preprocessor, so the text at its offsets is not its own. */
  static final int SYNTHETIC = 16;

  static final int UNTERMINATED = 32;

  private static final TokenKind[] KINDS = TokenKind.values();

  final String text;
  final int start;
  final int end;
  final short region;
  final @Nullable Expansion expansion;
  private final byte kind;
  private final byte flags;

  /** One use of a macro: its name and, if it takes arguments, the closing parenthesis. */
  record Expansion(Macro macro, Token name, Token last) {}

  private Token(
      int kind,
      String text,
      int flags,
      int region,
      int start,
      int end,
      @Nullable Expansion expansion) {
    this.kind = (byte) kind;
    this.text = text;
    this.flags = (byte) flags;
    this.region = (short) region;
    this.start = start;
    this.end = end;
    this.expansion = expansion;
  }

  /** The lexer's present token, in a region that starts at {@code base}. */
  static Token read(Lexer lexer, int region, int base, boolean atLeftMargin) {
    int flags =
        (lexer.hasSpaceBefore() ? SPACE_BEFORE : 0)
            | (lexer.isFirstOnLine() ? FIRST_ON_LINE : 0)
            | (atLeftMargin ? AT_LEFT_MARGIN : 0)
            | (lexer.isUnterminated() ? UNTERMINATED : 0);
    int kind = lexer.kind().ordinal();
    return new Token(
        kind, lexer.text(), flags, region, lexer.start() - base, lexer.end() - base, null);
  }

  TokenKind kind() {
    return KINDS[kind];
  }

  boolean isIdentifier() {
    return kind() == TokenKind.IDENTIFIER;
  }

  boolean is(String spelling) {
    return text.equals(spelling);
  }

  boolean has(int flag) {
    return (flags & flag) != 0;
  }

  Token with(int flag, boolean set) {
    return has(flag) == set
        ? this
        : new Token(kind, text, flags ^ flag, region, start, end, expansion);
  }

  /** Whether the token's own text stands in a file at its offsets. */
  boolean isWritten() {
    return expansion == null && !has(SYNTHETIC);
  }

  boolean isWholeString() {
    return kind() == TokenKind.STRING
        && !has(UNTERMINATED)
        && text.length() > 1
        && text.endsWith("\"");
  }

  /** A whole string's contents, with only its quotes and backslashes unescaped (C99 6.10.9). */
  String unquoted() {
    return text.substring(text.indexOf('"') + 1, text.length() - 1)
        .replaceAll("\\\\([\"\\\\])", "$1");
  }

  /** The flags that say what precedes the token, which its replacement inherits. */
  int spacing() {
    return flags & (SPACE_BEFORE | FIRST_ON_LINE | AT_LEFT_MARGIN);
  }

  Token withSpacingAdded(int spacing) {
    return (flags | spacing) == flags
        ? this
        : new Token(kind, text, flags | spacing, region, start, end, expansion);
  }

  /** Only the first few characters, to point at. */
  Token startingOnly(int length) {
    return new Token(kind, "", flags, region, start, start + length, expansion);
  }

  /** This token as a part of the body of the macro with the given name. */
  Token relativeTo(Token name) {
    return new Token(kind, text, flags, 0, start - name.start, end - name.start, null);
  }

  /** The tokens on one line, with a space wherever they had any. */
  static String join(List<Token> tokens) {
    StringBuilder line = new StringBuilder();
    for (Token token : tokens) {
      line.append(token.has(SPACE_BEFORE) && !line.isEmpty() ? " " : "").append(token.text);
    }
    return line.toString();
  }

  /** This token of a macro's body, as one use of the macro yields it. */
  Token in(Expansion use) {
    return new Token(kind, text, flags, 0, start, end, use);
  }

  /** A token that the preprocessor makes in this one's place. */
  Token replacedBy(TokenKind newKind, String newText) {
    return new Token(
        newKind.ordinal(), newText, spacing() | SYNTHETIC, region, start, end, expansion);
  }

  /** The written token at which this one begins to show: itself, or a macro's name. */
  Token firstWritten() {
    Token token = this;
    while (token.expansion != null) {
      token = token.expansion.name();
    }
    return token;
  }

  /** The written token at which this one ends: itself, or the last of a macro's use. */
  Token lastWritten() {
    Token token = this;
    while (token.expansion != null) {
      token = token.expansion.last();
    }
    return token;
  }
}

package dev.kiln.lang.preprocessor;

import dev.kiln.lang.lexer.Keywords;
import dev.kiln.lang.lexer.TokenKind;
import java.util.ArrayList;
import java.util.List;

/**
 * Gathers expanded tokens and cuts them into top-level declarations, by brackets alone. A
 * declaration ends at a semicolon outside braces, or at the brace that closes a function's body.
 *
 * <p>A function that starts at the left margin while braces are still open shows that one was left
 * unclosed. The cut is then made before it, so that the rest of the file is not swallowed.
 */
final class Splitter {
  /** See {@link Tokens#interruption}. */
  record Piece(int start, int end, int interruption) {}

  final List<Token> tokens = new ArrayList<>();
  final List<Piece> pieces = new ArrayList<>();
  private int start;
  private int statementStart;
  private int braces;
  private int parentheses;
  private boolean hasInitializer;
  private boolean inBody;

  boolean isBetweenDeclarations() {
    return start == tokens.size();
  }

  void add(Token token) {
    tokens.add(token);
    if (token.kind() != TokenKind.PUNCTUATOR || token.text.length() > 1) {
      return;
    }
    switch (token.text.charAt(0)) {
      case '(' -> parentheses++;
      case ')' -> parentheses--;
      case '=' -> hasInitializer |= braces == 0 && parentheses <= 0;
      case '{' -> open(tokens.size() - 1);
      case '}' -> {
        braces--;
        endStatement(braces < 0 || (braces == 0 && inBody));
      }
      case ';' -> endStatement(braces == 0);
      default -> {}
    }
  }

  /** Ends the last declaration, however unfinished. */
  void finish() {
    endStatement(!isBetweenDeclarations());
  }

  /** Drops everything. */
  void abandon() {
    tokens.clear();
    pieces.clear();
    start = 0;
  }

  private void open(int brace) {
    if (braces == 0) {
      inBody = followsFunctionHeader(brace) || !opensData(brace);
    } else if (tokens.get(statementStart).has(Token.AT_LEFT_MARGIN)
        && followsFunctionHeader(brace)) {
      pieces.add(new Piece(start, statementStart, brace));
      start = statementStart;
      braces = 0;
      inBody = true;
    }
    braces++;
    statementStart = brace + 1;
  }

  private void endStatement(boolean endsDeclaration) {
    statementStart = tokens.size();
    if (endsDeclaration) {
      pieces.add(new Piece(start, tokens.size(), -1));
      start = tokens.size();
      braces = 0;
      parentheses = 0;
      hasInitializer = false;
    }
  }

  /** Whether a brace at file scope starts an initialiser, or the members of a type. */
  private boolean opensData(int brace) {
    if (hasInitializer || tokens.get(start).is("typedef")) {
      return true;
    }
    int at = brace - 1;
    if (parentheses > 0 && (is(at, "(") || is(at, "=") || is(at, ")"))) {
      return !is(at, ")") || !tokens.get(brace).has(Token.FIRST_ON_LINE);
    }
    if (at >= start && isName(tokens.get(at))) {
      at--;
    }
    while (is(at, ")") && isAttribute(openerOf(at) - 1)) {
      at = openerOf(at) - 2;
    }
    return is(at, "struct") || is(at, "union") || is(at, "enum");
  }

  /** Whether a brace comes after a type, a name and a parenthesis. */
  private boolean followsFunctionHeader(int brace) {
    int name = is(brace - 1, ")") ? openerOf(brace - 1) - 1 : -1;
    if (name <= statementStart || !isName(tokens.get(name))) {
      return false;
    }
    Token before = tokens.get(name - 1);
    if (!before.isIdentifier() && !before.is("*") && !before.is(")")) {
      return false;
    }
    for (int i = statementStart; i < name; i++) {
      if (is(i, "^") || is(i, "if") || is(i, "else") || is(i, "for") || is(i, "while")) {
        return false;
      }
    }
    return true;
  }

  /** The parenthesis in this statement that a closing one matches, or -1. */
  private int openerOf(int closer) {
    int depth = 0;
    for (int at = closer; at >= statementStart; at--) {
      depth += is(at, ")") ? 1 : is(at, "(") ? -1 : 0;
      if (depth == 0) {
        return at;
      }
    }
    return -1;
  }

  private boolean isAttribute(int index) {
    return is(index, "__attribute__") || is(index, "__attribute");
  }

  private boolean is(int index, String text) {
    return index >= start && tokens.get(index).is(text);
  }

  private static boolean isName(Token token) {
    return token.isIdentifier() && !Keywords.isKeyword(token.text);
  }
}

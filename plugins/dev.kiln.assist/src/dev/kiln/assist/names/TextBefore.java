package dev.kiln.assist.names;

import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.project.CheckedFile;
import java.util.ArrayList;
import java.util.List;

/**
 * The tokens as typed, from the start of the enclosing declaration up to an offset. They say what
 * is being written even where nothing parses, and inside macros and skipped branches.
 *
 * @param tokens without comments; the last may be cut short at the offset
 * @param directive the tokens of the directive that the offset is in, from its {@code #}
 */
public record TextBefore(
    List<RawToken> tokens, List<RawToken> directive, boolean endsInCommentOrString) {

  public static TextBefore of(CheckedFile file, int offset) {
    int base = FileDeclarations.startBefore(file, offset);
    // The added name stands for what comes next: it is swallowed, or starts a line, or neither.
    String text = file.source().text().substring(base, offset) + " _";
    List<RawToken> tokens = new ArrayList<>();
    int lineStart = 0;
    RawToken last = null;
    for (RawToken token : Lexer.tokenize(text)) {
      last = token;
      lineStart = token.firstOnLine() ? tokens.size() : lineStart;
      if (!token.kind().isComment() && base + token.start() < offset) {
        tokens.add(shifted(token, base));
      }
    }
    boolean inDirective = last != null && last.inDirective();
    return new TextBefore(
        tokens,
        inDirective ? tokens.subList(lineStart, tokens.size()) : List.of(),
        last != null && last.kind() != TokenKind.IDENTIFIER);
  }

  /** The text of the token this far from the end, counting from 1; empty if there is none. */
  public String back(int distance) {
    return distance <= tokens.size() ? tokens.get(tokens.size() - distance).text() : "";
  }

  public boolean endsWithMemberOperator() {
    return back(1).equals(".") || back(1).equals("->");
  }

  public boolean lastIsInDirective() {
    return directive.isEmpty() && !tokens.isEmpty() && tokens.get(tokens.size() - 1).inDirective();
  }

  /**
   * The index of the bracket that pairs with a closing one or, given the number of tokens, of the
   * innermost that is still open; -1 if there is none.
   */
  public int openerOf(int closer) {
    int depth = 1;
    for (int i = closer - 1; i >= 0; i--) {
      switch (tokens.get(i).text()) {
        case ")", "]", "}" -> depth++;
        case "(", "[", "{" -> depth--;
        default -> {}
      }
      if (depth == 0) {
        return i;
      }
    }
    return -1;
  }

  private static RawToken shifted(RawToken token, int by) {
    return new RawToken(
        token.kind(),
        token.text(),
        token.start() + by,
        token.end() + by,
        token.firstOnLine(),
        token.inDirective());
  }
}

package dev.kiln.lang.lexer;

import java.util.ArrayList;
import java.util.List;

/**
 * Cuts any text into preprocessing tokens and comments. It is a cursor: {@link #next} moves to the
 * following token and allocates nothing, so skipping text is cheap. It never fails; a string or
 * comment with no end is marked, and a stray character is a token of its own.
 *
 * <p>A backslash before a line break may split any token, so characters are read through {@link
 * #peek}, which steps over such splices and replaces trigraphs.
 */
public final class Lexer {
  private static final int END_OF_TEXT = -1;
  private static final String TRIGRAPH_ENDS = "=(/)'<!>-";
  private static final String TRIGRAPH_MEANINGS = "#[\\]^{|}~";

  private final String text;
  private final int length;
  private int position;
  private int afterPeeked;
  private boolean atLineStart;

  private TokenKind kind = TokenKind.END;
  private int start;
  private String punctuator = "";
  private boolean firstOnLine;
  private boolean spaceBefore;
  private boolean needsCleaning;
  private boolean unterminated;

  public Lexer(String text) {
    this.text = text;
    this.length = text.length();
    this.atLineStart = true;
  }

  /** Every token and comment of the text. */
  public static List<RawToken> tokenize(String text) {
    List<RawToken> tokens = new ArrayList<>();
    Lexer lexer = new Lexer(text);
    boolean inDirective = false;
    while (lexer.next() != TokenKind.END) {
      if (lexer.firstOnLine) {
        inDirective = lexer.isPunctuator("#");
      }
      tokens.add(
          new RawToken(
              lexer.kind, lexer.text(), lexer.start, lexer.end(), lexer.firstOnLine, inDirective));
    }
    return tokens;
  }

  /** Goes on from an offset that is 0 or the end of a token. */
  public void seek(int offset) {
    position = offset;
    atLineStart = offset == 0;
    kind = TokenKind.END;
  }

  /** Moves to the next token or comment. */
  public TokenKind next() {
    return advance(false);
  }

  /** Like {@link #next}, but gives {@code END} at the end of the logical line, and stays there. */
  public TokenKind nextOnLine() {
    return advance(true);
  }

  public TokenKind kind() {
    return kind;
  }

  public int start() {
    return start;
  }

  public int end() {
    return position;
  }

  /** Whether only white space and comments precede the token on its logical line. */
  public boolean isFirstOnLine() {
    return firstOnLine;
  }

  /** Whether white space or a comment directly precedes the token. */
  public boolean hasSpaceBefore() {
    return spaceBefore;
  }

  /** Whether a string, character or block comment lacks its closing delimiter. */
  public boolean isUnterminated() {
    return unterminated;
  }

  public boolean isPunctuator(String spelling) {
    return kind == TokenKind.PUNCTUATOR && punctuator.equals(spelling);
  }

  /** The token without line splices, and with the usual spelling of a digraph or trigraph. */
  public String text() {
    if (kind == TokenKind.PUNCTUATOR) {
      return punctuator;
    }
    if (!needsCleaning) {
      return Spellings.of(text, start, position);
    }
    int end = position;
    StringBuilder clean = new StringBuilder();
    for (position = start; position < end; position = afterPeeked) {
      int c = peek();
      if (c != END_OF_TEXT) {
        clean.append((char) c);
      }
    }
    position = end;
    return clean.toString();
  }

  private TokenKind advance(boolean stopAtLineEnd) {
    int before = position;
    int c = peek();
    while (isSpace(c) || (isLineBreak(c) && !stopAtLineEnd)) {
      atLineStart |= isLineBreak(c);
      position = afterPeeked;
      c = peek();
    }
    spaceBefore = position > before || kind.isComment();
    firstOnLine = atLineStart;
    unterminated = false;
    position = afterSplices(position);
    start = position;
    needsCleaning = afterPeeked > position + 1;
    if (c == END_OF_TEXT || isLineBreak(c)) {
      kind = TokenKind.END;
      return kind;
    }
    position = afterPeeked;
    kind = readRest(c);
    atLineStart &= kind.isComment();
    return kind;
  }

  private TokenKind readRest(int first) {
    if (isDigit(first) || (first == '.' && isDigit(peek()))) {
      return readNumber(first);
    }
    if (first == 'L' && (peek() == '"' || peek() == '\'')) {
      int quote = peek();
      position = afterPeeked;
      return readQuoted(quote);
    }
    if (isIdentifierPart(first)) {
      while (isIdentifierPart(peek())) {
        position = afterPeeked;
      }
      return TokenKind.IDENTIFIER;
    }
    if (first == '"' || first == '\'') {
      return readQuoted(first);
    }
    if (first == '/' && accept('/')) {
      for (int c = peek(); c != END_OF_TEXT && !isLineBreak(c); c = peek()) {
        position = afterPeeked;
      }
      return TokenKind.LINE_COMMENT;
    }
    if (first == '/' && accept('*')) {
      return readBlockComment();
    }
    punctuator = readPunctuator(first);
    return punctuator.isEmpty() ? TokenKind.OTHER : TokenKind.PUNCTUATOR;
  }

  private TokenKind readNumber(int first) {
    int previous = first;
    for (int c = peek(); ; c = peek()) {
      boolean exponentSign = (c == '+' || c == '-') && "eEpP".indexOf(previous) >= 0;
      if (!isIdentifierPart(c) && c != '.' && !exponentSign) {
        return TokenKind.NUMBER;
      }
      previous = c;
      position = afterPeeked;
    }
  }

  private TokenKind readQuoted(int quote) {
    boolean escaped = false;
    for (int c = peek(); ; c = peek()) {
      if (c == END_OF_TEXT || isLineBreak(c)) {
        unterminated = true;
        break;
      }
      position = afterPeeked;
      if (c == quote && !escaped) {
        break;
      }
      escaped = c == '\\' && !escaped;
    }
    return quote == '"' ? TokenKind.STRING : TokenKind.CHARACTER;
  }

  private TokenKind readBlockComment() {
    for (int star = text.indexOf('*', position); star >= 0; star = text.indexOf('*', position)) {
      position = star + 1;
      if (accept('/')) {
        return TokenKind.BLOCK_COMMENT;
      }
    }
    position = length;
    unterminated = true;
    return TokenKind.BLOCK_COMMENT;
  }

  private String readPunctuator(int first) {
    return switch (first) {
      case '(' -> "(";
      case ')' -> ")";
      case '[' -> "[";
      case ']' -> "]";
      case '{' -> "{";
      case '}' -> "}";
      case ',' -> ",";
      case ';' -> ";";
      case '?' -> "?";
      case '~' -> "~";
      case ':' -> accept('>') ? "]" : ":";
      case '.' -> acceptBoth('.', '.') ? "..." : ".";
      case '#' -> accept('#') ? "##" : "#";
      case '=' -> accept('=') ? "==" : "=";
      case '!' -> accept('=') ? "!=" : "!";
      case '*' -> accept('=') ? "*=" : "*";
      case '/' -> accept('=') ? "/=" : "/";
      case '^' -> accept('=') ? "^=" : "^";
      case '+' -> accept('+') ? "++" : accept('=') ? "+=" : "+";
      case '&' -> accept('&') ? "&&" : accept('=') ? "&=" : "&";
      case '|' -> accept('|') ? "||" : accept('=') ? "|=" : "|";
      case '-' -> accept('-') ? "--" : accept('=') ? "-=" : accept('>') ? "->" : "-";
      case '>' -> accept('>') ? (accept('=') ? ">>=" : ">>") : accept('=') ? ">=" : ">";
      case '<' -> accept('<') ? (accept('=') ? "<<=" : "<<") : readAfterLess();
      case '%' -> accept(':') ? (acceptBoth('%', ':') ? "##" : "#") : readAfterPercent();
      default -> "";
    };
  }

  private String readAfterLess() {
    return accept('=') ? "<=" : accept(':') ? "[" : accept('%') ? "{" : "<";
  }

  private String readAfterPercent() {
    return accept('=') ? "%=" : accept('>') ? "}" : "%";
  }

  private boolean accept(char wanted) {
    if (peek() != wanted) {
      return false;
    }
    position = afterPeeked;
    return true;
  }

  private boolean acceptBoth(char first, char second) {
    int before = position;
    if (accept(first) && accept(second)) {
      return true;
    }
    position = before;
    return false;
  }

  /** The next character, which ends at {@link #afterPeeked}. */
  private int peek() {
    if (position < length) {
      char c = text.charAt(position);
      if (c != '\\' && c != '?') {
        afterPeeked = position + 1;
        return c;
      }
    }
    return peekPastSplices();
  }

  private int peekPastSplices() {
    int at = afterSplices(position);
    if (at == length) {
      afterPeeked = length;
      return END_OF_TEXT;
    }
    int trigraph =
        text.startsWith("??", at) && at + 2 < length
            ? TRIGRAPH_ENDS.indexOf(text.charAt(at + 2))
            : -1;
    needsCleaning |= at > position || trigraph >= 0;
    afterPeeked = at + (trigraph < 0 ? 1 : 3);
    return trigraph < 0 ? text.charAt(at) : TRIGRAPH_MEANINGS.charAt(trigraph);
  }

  /** Like clang, this allows spaces between the backslash and the line break. */
  private int afterSplices(int from) {
    int at = from;
    while (at < length && text.charAt(at) == '\\') {
      int next = at + 1;
      while (next < length && (text.charAt(next) == ' ' || text.charAt(next) == '\t')) {
        next++;
      }
      if (next == length || !isLineBreak(text.charAt(next))) {
        break;
      }
      at = next + (text.startsWith("\r\n", next) ? 2 : 1);
    }
    return at;
  }

  private static boolean isLineBreak(int c) {
    return c == '\n' || c == '\r';
  }

  private static boolean isSpace(int c) {
    if (c > ' ') {
      return c >= 0x80 && Character.isSpaceChar(c);
    }
    return c == ' ' || c == '\t' || c == '\f' || c == 0x0B || c == 0;
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isIdentifierPart(int c) {
    if (c >= 0x80) {
      return Character.isUnicodeIdentifierPart(c) || Character.isSurrogate((char) c);
    }
    int lower = c | 0x20;
    return (lower >= 'a' && lower <= 'z') || isDigit(c) || c == '_' || c == '$';
  }
}

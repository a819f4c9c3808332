package dev.kiln.assist.format;

import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.TextEdit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lays out code by choosing the white space before each token. It reads tokens and not the tree, so
 * it works on broken code and on every branch of an {@code #if}, and can change nothing but white
 * space. It gives each statement a line, but never joins or wraps lines. Directives, text under
 * {@code #if 0} and the arguments of macros that quote them stay as they are.
 */
public final class Formatter {
  private static final int DEEPEST_INDENTATION = 400;

  private final SourceFile file;
  private final String text;
  private final Style style;
  private final int from;
  private final int to;
  private final String lineEnd;
  private final List<TextEdit> edits = new ArrayList<>();
  private final Deque<Nesting> atConditionals = new ArrayDeque<>();
  private Nesting nesting;
  private int column;
  private int lineIndent;
  private boolean isLineStart;

  private Formatter(SourceFile file, int from, int to, Style style) {
    this.file = file;
    this.text = file.text();
    this.style = style;
    this.from = from;
    this.to = to;
    this.lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    this.nesting = new Nesting(style.width());
  }

  /** The edits that format a file, in order. */
  public static List<TextEdit> format(SourceFile file, Style style) {
    return format(file, 0, file.text().length(), style);
  }

  /** The edits that format the lines which a selection touches, to fit the lines around them. */
  public static List<TextEdit> format(SourceFile file, int start, int end, Style style) {
    int lastLine = file.lineOf(Math.max(start, end - 1));
    Formatter formatter =
        new Formatter(file, file.lineStart(file.lineOf(start)), file.lineEnd(lastLine), style);
    formatter.run();
    return formatter.edits;
  }

  private void run() {
    List<RawToken> tokens = Lexer.tokenize(text);
    BitSet verbatim = VerbatimTokens.of(tokens);
    Code code = new Code(file, tokens, verbatim);
    int next = 0;
    for (int i = 0; i < tokens.size() && tokens.get(i).start() <= to; i++) {
      RawToken token = tokens.get(i);
      RawToken previous = i == 0 ? null : tokens.get(i - 1);
      int gapStart = previous == null ? 0 : previous.end();
      String gap = text.substring(gapStart, token.start());
      boolean isFree =
          token.start() >= from
              && !verbatim.get(i)
              && isPlainSpace(gap)
              && (previous == null || previous.kind() != TokenKind.OTHER);
      place(token, gapStart, gap, isFree ? chooseGap(previous, token, gap, code, next) : gap);
      if (next < code.size() && code.token(next) == token) {
        nesting.accept(code, next++, lineIndent, column, isLineStart);
        isLineStart = false;
      } else if (previous != null
          && previous.firstOnLine()
          && previous.inDirective()
          && previous.text().equals("#")) {
        followConditional(token.text());
      }
    }
  }

  /** A gap may also hold a line splice, a form feed or an unusual space, which are left alone. */
  private static boolean isPlainSpace(String gap) {
    for (int i = 0; i < gap.length(); i++) {
      if (" \t\n\r".indexOf(gap.charAt(i)) < 0) {
        return false;
      }
    }
    return true;
  }

  private String chooseGap(
      @Nullable RawToken previous, RawToken token, String gap, Code code, int next) {
    int lastBreak = Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r'));
    boolean isComment = token.kind().isComment();
    if (previous == null || lastBreak >= 0) {
      String breaks = gap.substring(0, lastBreak + 1);
      int kept = Math.max(0, Math.min(breaks.length(), from - (token.start() - gap.length())));
      breaks =
          breaks.substring(0, kept) + breaks.substring(kept).replace(" ", "").replace("\t", "");
      // A line comment at the margin is most often code that was commented out.
      boolean staysAtMargin =
          token.kind() == TokenKind.LINE_COMMENT && lastBreak == gap.length() - 1;
      return breaks + (staysAtMargin ? "" : indentation(nesting.indentOf(code, next, isComment)));
    } else if (isComment || previous.kind().isComment() || token.kind() == TokenKind.OTHER) {
      return gap;
    } else if (nesting.breaksBefore(code, next)) {
      return lineEnd + indentation(nesting.indentOf(code, next, false));
    }
    return Spacing.before(code, next, gap, nesting);
  }

  private String indentation(int columns) {
    return style.indentation(Math.min(columns, DEEPEST_INDENTATION));
  }

  private void place(RawToken token, int gapStart, String gap, String chosen) {
    if (!chosen.equals(gap)) {
      edits.add(new TextEdit(file.span(gapStart, token.start()), chosen));
    }
    column = style.advance(column, chosen, 0, chosen.length());
    if (gapStart == 0 || chosen.indexOf('\n') >= 0 || chosen.indexOf('\r') >= 0) {
      lineIndent = column;
      isLineStart = true;
      if (token.kind() == TokenKind.BLOCK_COMMENT && !chosen.equals(gap)) {
        moveComment(
            token,
            chosen.substring(Math.max(chosen.lastIndexOf('\n'), chosen.lastIndexOf('\r')) + 1));
      }
    }
    column = style.advance(column, text, token.start(), token.end());
  }

  /** Moves a comment's other lines as far as its first. */
  private void moveComment(RawToken comment, String indentation) {
    int first = file.lineOf(comment.start());
    int last = file.lineOf(comment.end());
    String old = text.substring(file.lineStart(first), comment.start());
    // Code after the comment would end up in another column than was planned for.
    boolean endsLine = text.substring(comment.end(), file.lineEnd(last)).isBlank();
    for (int line = first + 1; endsLine && line <= last; line++) {
      int start = file.lineStart(line);
      boolean isSpliced = text.startsWith("\\", file.lineEnd(line - 1) - 1);
      if (text.startsWith(old, start)
          && file.lineEnd(line) > start
          && !isSpliced
          && !old.equals(indentation)) {
        edits.add(new TextEdit(file.span(start, start + old.length()), indentation));
      }
    }
  }

  /** Each branch starts from the nesting before the {@code #if}, since only one is compiled. */
  private void followConditional(String directive) {
    if (directive.startsWith("if")) {
      atConditionals.push(nesting.copy());
    } else if (directive.startsWith("el") && !atConditionals.isEmpty()) {
      nesting = atConditionals.getFirst().copy();
    } else if (directive.equals("endif")) {
      atConditionals.poll();
    }
  }
}

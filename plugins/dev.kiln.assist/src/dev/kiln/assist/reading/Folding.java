package dev.kiln.assist.reading;

import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.source.SourceFile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds what can be folded, from the text alone, so that it works in skipped branches too. */
public final class Folding {
  /** What a range holds. */
  public enum Kind {
    BRACES,
    COMMENT,
    CONDITIONAL,
    MACRO
  }

  /** Lines, counted from 1. The first stays visible when the range is folded. */
  public record Range(Kind kind, int firstLine, int lastLine) {}

  /** The open braces, innermost first. A branch of an {@code #if} starts from a kept one. */
  private record Brace(int offset, @Nullable Brace outer) {}

  private record Branch(int offset, @Nullable Brace braces) {}

  private final SourceFile file;
  private final Lexer lexer;
  private final Map<Integer, Range> byFirstLine = new TreeMap<>();
  private final Deque<Branch> branches = new ArrayDeque<>();
  private @Nullable Brace braces;
  private int headEnd = -1;
  private int commentsStart = -1;
  private int commentsEnd;

  private Folding(SourceFile file) {
    this.file = file;
    this.lexer = new Lexer(file.text());
  }

  /** The ranges by their first lines, of which no two are the same. */
  public static List<Range> of(SourceFile file) {
    Folding folding = new Folding(file);
    while (folding.lexer.next() != TokenKind.END) {
      folding.read();
    }
    folding.endComments();
    return List.copyOf(folding.byFirstLine.values());
  }

  private void read() {
    if (lexer.kind() == TokenKind.LINE_COMMENT && lexer.isFirstOnLine()) {
      if (commentsStart < 0 || file.lineOf(lexer.start()) > file.lineOf(commentsEnd) + 1) {
        endComments();
        commentsStart = lexer.start();
      }
      commentsEnd = lexer.end();
      return;
    }
    endComments();
    if (lexer.kind().isComment()) {
      add(Kind.COMMENT, lexer.start(), file.lineOf(lexer.end()));
    } else if (lexer.isFirstOnLine() && lexer.isPunctuator("#")) {
      readDirective();
      headEnd = -1;
    } else {
      readCode();
    }
  }

  private void readCode() {
    if (lexer.isPunctuator("{")) {
      // A brace on a line of its own folds into the line that it belongs to.
      braces = new Brace(headEnd >= 0 ? headEnd : lexer.start(), braces);
    } else if (lexer.isPunctuator("}") && braces != null) {
      int line = file.lineOf(lexer.start());
      String rest =
          file.text().substring(lexer.end(), Math.min(lexer.end() + 8, file.text().length()));
      boolean goesOn = rest.replace('\t', ' ').matches("(?s) *else\\b.*");
      add(Kind.BRACES, braces.offset, goesOn ? line - 1 : line);
      braces = braces.outer;
    }
    boolean isHead =
        lexer.kind() == TokenKind.IDENTIFIER || lexer.isPunctuator(")") || lexer.isPunctuator("=");
    headEnd = isHead ? lexer.end() : -1;
  }

  private void readDirective() {
    int start = lexer.start();
    String name = lexer.nextOnLine() == TokenKind.IDENTIFIER ? lexer.text() : "";
    while (lexer.kind() != TokenKind.END) {
      lexer.nextOnLine();
    }
    if (name.equals("define")) {
      add(Kind.MACRO, start, file.lineOf(lexer.end()));
    } else if (name.startsWith("if")) {
      branches.push(new Branch(start, braces));
    } else if ((name.startsWith("el") || name.equals("endif")) && !branches.isEmpty()) {
      Branch ended = branches.pop();
      add(Kind.CONDITIONAL, ended.offset, file.lineOf(start) - 1);
      if (!name.equals("endif")) {
        braces = ended.braces;
        branches.push(new Branch(start, braces));
      }
    }
  }

  private void endComments() {
    if (commentsStart >= 0) {
      add(Kind.COMMENT, commentsStart, file.lineOf(commentsEnd));
      commentsStart = -1;
    }
  }

  private void add(Kind kind, int start, int lastLine) {
    int firstLine = file.lineOf(start);
    if (lastLine > firstLine) {
      byFirstLine.put(firstLine, new Range(kind, firstLine, lastLine));
    }
  }
}

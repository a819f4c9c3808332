package dev.kiln.build.log;

import dev.kiln.build.log.LogPlace.Echo;
import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A real line of a real file. */
record SourceLine(SourceFile file, int number) {
  static Stream<SourceLine> allOf(SourceFile file) {
    return IntStream.rangeClosed(1, file.lineCount()).mapToObj(line -> new SourceLine(file, line));
  }

  static Stream<SourceLine> ifPresent(SourceFile file, long number) {
    return number >= 1 && number <= file.lineCount()
        ? Stream.of(new SourceLine(file, (int) number))
        : Stream.empty();
  }

  /** What survives a log: drivers and bug trackers change white space and non-ASCII text. */
  static String essence(String text) {
    StringBuilder kept = new StringBuilder();
    text.chars().filter(SourceLine::survives).forEach(kept::appendCodePoint);
    return kept.toString();
  }

  String text() {
    return file.text().substring(file.lineStart(number), file.lineEnd(number));
  }

  /** The token that a place points at, or the whole line if it does not say. */
  Span pointedAt(LogPlace place) {
    Echo echo = place.echo();
    if (echo != null && essence(echo.text()).equals(essence(text()))) {
      // The column counts through the reporter's copy of the line, whose indentation may differ.
      boolean hasColumn = place.column() > 0 && echo.text().equals(text());
      return tokenAt(hasColumn ? offsetOfColumn(place.column()) : offsetOfCaret(echo));
    }
    return place.column() > 0 ? tokenAt(offsetOfColumn(place.column())) : trimmed();
  }

  Span trimmed() {
    String text = text();
    int start = file.lineStart(number) + text.length() - text.stripLeading().length();
    return file.span(start, start + text.strip().length());
  }

  private int offsetOfColumn(int column) {
    byte[] bytes = text().getBytes(StandardCharsets.UTF_8);
    return new String(bytes, 0, Math.min(column - 1, bytes.length), StandardCharsets.UTF_8)
        .length();
  }

  private int offsetOfCaret(Echo echo) {
    int before =
        essence(echo.text().substring(0, Math.min(echo.caret(), echo.text().length()))).length();
    String text = text();
    return IntStream.range(0, text.length())
        .filter(offset -> survives(text.charAt(offset)))
        .skip(before)
        .findFirst()
        .orElse(text.length());
  }

  /** Past the line's end, where compilers put a missing semicolon, it is the last character. */
  private Span tokenAt(int offset) {
    int start = file.lineStart(number) + offset;
    Lexer lexer = new Lexer(text().substring(offset));
    TokenKind kind = lexer.next();
    if (kind != TokenKind.END && !kind.isComment()) {
      return file.span(start + lexer.start(), start + lexer.end());
    }
    return offset == 0 ? trimmed() : file.span(start - 1, start);
  }

  private static boolean survives(int character) {
    return character > ' ' && character < 0x7f;
  }
}

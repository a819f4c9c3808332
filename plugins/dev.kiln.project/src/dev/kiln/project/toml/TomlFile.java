package dev.kiln.project.toml;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;

/** A TOML file being read. It collects the mistakes that its readers find. */
public final class TomlFile {
  /** A string, a bare key or value, or else one character. */
  private static final Pattern WORD =
      Pattern.compile("\"(?:[^\"\\\\\\r\\n]++|\\\\.)*+\"|'[^'\\r\\n]*+'|[\\w.+-]++|\\S");

  /** Outside a comment, where it would do no harm. */
  private static final Pattern UNDECODABLE = Pattern.compile("(?m)^[^#\\r\\n]*\uFFFD");

  private static final Map<String, String> HINTS =
      Map.of(
          "Unexpected '.u00a0'", "this is a no-break space; type a plain one",
          "Unexpected '.u201[89cd]'", "this is a curly quote; type a straight one",
          "Unexpected '\\\\r'", "this line ends with CR alone; save the file with LF or CR LF",
          "Invalid escape sequence",
              "a backslash in double quotes starts an escape; in a path, use / instead");

  private final SourceFile source;
  private final String diagnosticId;
  private final TomlParseResult parsed;
  private final List<Diagnostic> diagnostics = new ArrayList<>();

  /** Parses the file. Each mistake in it will be reported under {@code diagnosticId}. */
  public TomlFile(SourceFile source, String diagnosticId) {
    this.source = source;
    this.diagnosticId = diagnosticId;
    this.parsed = Toml.parse(source.text());
    if (source.text().indexOf('\0') >= 0 || UNDECODABLE.matcher(source.text()).find()) {
      error(source.span(0, 0), "this file is not UTF-8 text; save it as UTF-8");
      return;
    }
    for (TomlParseError error : parsed.errors()) {
      error(
          spanAt(error.position()),
          "not valid TOML: " + explained(String.valueOf(error.getMessage())));
    }
  }

  /** The library names a character that cannot be seen, or told from another, by its code. */
  private static String explained(String message) {
    for (Map.Entry<String, String> hint : HINTS.entrySet()) {
      if (message.matches("(?s)(" + hint.getKey() + ").*")) {
        return hint.getValue();
      }
    }
    return message;
  }

  public SourceFile source() {
    return source;
  }

  public TomlSection root() {
    return new TomlSection(this, parsed, source.span(0, 0));
  }

  /** The mistakes found so far, in source order. */
  public List<Diagnostic> diagnostics() {
    return diagnostics.stream().sorted(Comparator.comparingInt(d -> d.span().start())).toList();
  }

  public void error(Span span, String message) {
    report(Diagnostic.of(diagnosticId, Severity.ERROR, message, span));
  }

  public void report(Diagnostic diagnostic) {
    diagnostics.add(diagnostic);
  }

  /** The key or simple value that starts at a position; a string includes its quotes. */
  public Span spanAt(@Nullable TomlPosition position) {
    if (position == null) {
      return source.span(0, 0);
    }
    String text = source.text();
    int line = Math.min(position.line(), source.lineCount());
    int start = source.lineStart(line);
    int lineEnd = source.lineEnd(line);
    // tomlj counts columns in code points.
    int column = Math.min(position.column() - 1, text.codePointCount(start, lineEnd));
    start = text.offsetByCodePoints(start, column);
    Matcher word = WORD.matcher(text).region(start, lineEnd);
    return source.span(start, word.lookingAt() ? word.end() : start);
  }
}

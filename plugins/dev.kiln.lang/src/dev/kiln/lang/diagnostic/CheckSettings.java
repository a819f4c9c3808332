package dev.kiln.lang.diagnostic;

import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.source.TextEdit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The user's say on warnings and notes: a severity for an id, an id switched off, and the comment
 * {@code // kiln-ignore: id, id}, which covers its own line or, if it stands alone, the next one.
 * What is an error by nature cannot be changed, since the kernel would still not build.
 */
public record CheckSettings(Map<String, Severity> severities, Set<String> disabled) {
  public static final CheckSettings DEFAULT = new CheckSettings(Map.of(), Set.of());

  private static final String MARKER = "kiln-ignore:";
  private static final Pattern COMMENT =
      Pattern.compile("/[/*]\\s*" + MARKER + "\\s*([\\w-]++(?:\\s*,\\s*[\\w-]++)*+)");

  private record Line(SourceFile file, int number) {
    static Line of(Diagnostic diagnostic) {
      return new Line(diagnostic.span().file(), diagnostic.span().line());
    }
  }

  public CheckSettings {
    severities = Map.copyOf(severities);
    disabled = Set.copyOf(disabled);
  }

  /** These settings, except where {@code stronger} speaks. */
  public CheckSettings overriddenBy(CheckSettings stronger) {
    Map<String, Severity> allSeverities = new HashMap<>(severities);
    allSeverities.putAll(stronger.severities);
    Set<String> allDisabled = new HashSet<>(disabled);
    allDisabled.removeAll(stronger.severities.keySet());
    allDisabled.addAll(stronger.disabled);
    return new CheckSettings(allSeverities, allDisabled);
  }

  /** The diagnostics that are left, with the severities asked for. */
  public List<Diagnostic> apply(List<Diagnostic> diagnostics) {
    Map<Line, List<String>> suppressed = new HashMap<>();
    List<Diagnostic> kept = new ArrayList<>(diagnostics.size());
    for (Diagnostic diagnostic : diagnostics) {
      if (diagnostic.isError()) {
        kept.add(diagnostic);
      } else if (!disabled.contains(diagnostic.id())
          && !suppressed
              .computeIfAbsent(Line.of(diagnostic), CheckSettings::idsSuppressedOn)
              .contains(diagnostic.id())) {
        Severity severity = severities.get(diagnostic.id());
        kept.add(severity == null ? diagnostic : diagnostic.withSeverity(severity));
      }
    }
    return kept;
  }

  /** The fix that writes the comment which suppresses a diagnostic. */
  public static Fix suppression(Diagnostic diagnostic) {
    SourceFile file = diagnostic.span().file();
    int line = diagnostic.span().line();
    String text = textOf(file, line);
    Matcher existing = COMMENT.matcher(text);
    int at;
    String inserted;
    if (existing.find()) {
      at = existing.end();
      inserted = ", " + diagnostic.id();
    } else if (text.stripTrailing().endsWith("\\") || text.contains("/*")) {
      // A line comment would swallow a spliced line, or be swallowed by a comment that goes on.
      at = diagnostic.span().start() - file.lineStart(line);
      inserted = "/* " + MARKER + " " + diagnostic.id() + " */ ";
    } else {
      at = text.length();
      inserted = " // " + MARKER + " " + diagnostic.id();
    }
    Span place = file.span(file.lineStart(line) + at, file.lineStart(line) + at);
    return new Fix(
        "Suppress '" + diagnostic.id() + "' on this line", List.of(new TextEdit(place, inserted)));
  }

  private static List<String> idsSuppressedOn(Line line) {
    String text = textOf(line.file, line.number);
    String above = line.number > 1 ? textOf(line.file, line.number - 1).strip() : "";
    if (above.startsWith("//") || (above.startsWith("/*") && above.endsWith("*/"))) {
      text = above + ";" + text;
    }
    if (!text.contains(MARKER)) {
      return List.of();
    }
    return COMMENT
        .matcher(text)
        .results()
        .flatMap(comment -> Stream.of(comment.group(1).split("\\s*,\\s*")))
        .toList();
  }

  private static String textOf(SourceFile file, int line) {
    return file.text().substring(file.lineStart(line), file.lineEnd(line));
  }
}

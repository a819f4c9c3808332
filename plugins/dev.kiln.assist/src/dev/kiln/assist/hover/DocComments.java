package dev.kiln.assist.hover;

import dev.kiln.assist.names.Mention;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the comment that documents a declaration: directly above it, or after it on its line. */
final class DocComments {
  private static final int MOST_LINES = 200;
  private static final Pattern TRAILING = Pattern.compile("[\\s,;]*(//.*|/\\*.*?\\*/)");
  private static final Pattern MARKS = Pattern.compile("\\s*\\*+/$|^(?:/[/*]+!?<?|\\*+) ?");

  private DocComments() {}

  /** The first comment on any of a symbol's declarations; empty if there is none. */
  static String of(List<Mention> declaring) {
    return declaring.stream()
        .flatMap(mention -> mention.declared().map(mention.declaration()::span).stream())
        .map(DocComments::around)
        .filter(comment -> !comment.isEmpty())
        .findFirst()
        .orElse("");
  }

  static String around(Span declaration) {
    SourceFile file = declaration.file();
    Matcher trailing =
        TRAILING
            .matcher(file.text())
            .region(declaration.end(), file.lineEnd(file.lineOf(declaration.end())));
    if (trailing.lookingAt() && file.lineOf(declaration.end()) == declaration.line()) {
      return withoutMarks(List.of(trailing.group(1)));
    }
    boolean startsLine =
        file.text().substring(file.lineStart(declaration.line()), declaration.start()).isBlank();
    return startsLine ? withoutMarks(linesAbove(file, declaration.line())) : "";
  }

  private static List<String> linesAbove(SourceFile file, int line) {
    List<String> lines = new ArrayList<>();
    boolean inBlock = false;
    for (int above = line - 1; above > 0 && lines.size() < MOST_LINES; above--) {
      String text = file.text().substring(file.lineStart(above), file.lineEnd(above)).strip();
      inBlock |= lines.isEmpty() && text.endsWith("*/");
      if (!inBlock && !text.startsWith("//")) {
        break;
      }
      lines.add(0, text);
      if (inBlock && text.contains("/*")) {
        return text.startsWith("/*") ? lines : List.of();
      }
    }
    return inBlock ? List.of() : lines;
  }

  private static String withoutMarks(List<String> lines) {
    return lines.stream()
        .map(line -> MARKS.matcher(line).replaceAll(""))
        .collect(Collectors.joining("\n"))
        .strip();
  }
}

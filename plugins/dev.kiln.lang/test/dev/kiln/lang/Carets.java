package dev.kiln.lang;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.targets.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tests diagnostics on a few lines of source. A comment under a line marks a finding on it:
 *
 * <pre>
 * void f(void) { nope = 1; }
 * //             ^^^^ undeclared-name: is not declared
 * </pre>
 *
 * The text after the colon is optional, and must be part of the message. {@code //^} marks a range
 * that starts in the first column. Every error must be marked, and so must every finding whose id
 * some mark names. A first line of {@code // options: ...} gives build options.
 */
public final class Carets {
  private static final Path FILE = Path.of("example.cl").toAbsolutePath();
  private static final Pattern MARK = Pattern.compile("\\s*//( *)(\\^+) ([\\w-]+)(?:: (.*))?");
  private static final String OPTIONS = "// options: ";

  private Carets() {}

  public static void check(String source, String... options) {
    check(Target.generic(), source, options);
  }

  public static void check(Target target, String source, String... options) {
    List<String> places = new ArrayList<>();
    List<String> messages = new ArrayList<>();
    Set<String> ids = new HashSet<>();
    List<String> lines = source.lines().toList();
    int marked = 0;
    for (int i = 0; i < lines.size(); i++) {
      Matcher mark = MARK.matcher(lines.get(i));
      if (mark.matches()) {
        int start = mark.group(1).isEmpty() ? mark.start(2) - 2 : mark.start(2);
        places.add(
            place(
                marked,
                start + 1,
                lines.get(marked - 1).substring(start, mark.end(2)),
                mark.group(3)));
        messages.add(Objects.requireNonNullElse(mark.group(4), ""));
        ids.add(mark.group(3));
      } else {
        marked = i + 1;
      }
    }
    List<Diagnostic> found =
        analyze(target, source, options).diagnostics().stream()
            .filter(each -> each.isError() || ids.contains(each.id()))
            .toList();
    assertThat(found)
        .as(() -> found.stream().map(Diagnostic::message).toList().toString())
        .map(each -> place(each.span().line(), each.span().column(), each.span().text(), each.id()))
        .containsExactlyElementsOf(places);
    for (int i = 0; i < found.size(); i++) {
      assertThat(found.get(i).message()).contains(messages.get(i));
    }
  }

  /** The source after the first fix of the first finding with this id. */
  public static String fixed(String source, String id, String... options) {
    List<Diagnostic> found = analyze(Target.generic(), source, options).diagnostics();
    assertThat(found).extracting(Diagnostic::id).contains(id);
    Diagnostic first =
        found.stream().filter(each -> each.id().equals(id)).findFirst().orElseThrow();
    assertThat(first.fixes()).as(first.message()).isNotEmpty();
    return apply(first.fixes().get(0), source);
  }

  public static String apply(Fix fix, String source) {
    StringBuilder text = new StringBuilder(source);
    fix.edits().stream()
        .sorted(Comparator.comparingInt(edit -> -edit.span().start()))
        .forEach(edit -> text.replace(edit.span().start(), edit.span().end(), edit.replacement()));
    return text.toString();
  }

  public static List<Diagnostic> errors(String source, String... options) {
    return analyze(Target.generic(), source, options).diagnostics().stream()
        .filter(Diagnostic::isError)
        .toList();
  }

  public static Analysis analyze(Target target, String source, String... options) {
    List<String> all = new ArrayList<>(List.of(options));
    if (source.startsWith(OPTIONS)) {
      all.addAll(List.of(source.substring(OPTIONS.length(), source.indexOf('\n')).split(" ")));
    }
    Program program = new Program(List.of(FILE), List.of(), Map.of(), List.of(), List.of(), all);
    return new Frontend(path -> new SourceFile(path, source))
        .analyze(program, target, CheckSettings.DEFAULT, Cancellation.NEVER);
  }

  private static String place(int line, int column, String text, String id) {
    return line + ":" + column + " '" + text + "' " + id;
  }
}

package dev.kiln.lang.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.Frontend;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.targets.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Checks a source of one file. */
final class Findings {
  private static final Path FILE = Path.of("example.cl").toAbsolutePath();

  private Findings() {}

  static List<Diagnostic> of(String source) {
    return of(source, Target.generic());
  }

  /** A first line of {@code // options: ...} gives one build option. */
  static List<Diagnostic> of(String source, Target target) {
    List<String> options =
        source
            .lines()
            .limit(1)
            .filter(line -> line.startsWith("// options: "))
            .map(line -> line.substring("// options: ".length()))
            .toList();
    Program program =
        new Program(List.of(FILE), List.of(), Map.of(), List.of(), List.of(), options);
    return new Frontend(path -> new SourceFile(path, source))
        .analyze(program, target, CheckSettings.DEFAULT, Cancellation.NEVER)
        .diagnostics();
  }

  static String apply(Fix fix, String source) {
    StringBuilder text = new StringBuilder(source);
    fix.edits().stream()
        .sorted(Comparator.comparingInt(edit -> -edit.span().start()))
        .forEach(edit -> text.replace(edit.span().start(), edit.span().end(), edit.replacement()));
    return text.toString();
  }

  /** Each line that ends in {@code // expect: id} must get that finding, and no other line any. */
  static void assertAsMarked(String source) {
    List<String> expected = new ArrayList<>();
    List<String> lines = source.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      int mark = lines.get(i).indexOf("// expect: ");
      if (mark >= 0) {
        expected.add((i + 1) + " " + lines.get(i).substring(mark + "// expect: ".length()));
      }
    }
    List<Diagnostic> found = of(source);
    assertThat(found.stream().map(each -> each.span().line() + " " + each.id()).distinct())
        .as(
            () ->
                found.stream()
                    .filter(each -> each.isError() || each.id().equals("internal-error"))
                    .map(Diagnostic::message)
                    .toList()
                    .toString())
        .containsExactlyInAnyOrderElementsOf(expected);
  }
}

package dev.kiln.lang.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.Carets;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.targets.Target;
import java.util.ArrayList;
import java.util.List;

/** Checks a source of one file. */
final class Findings {
  private Findings() {}

  static List<Diagnostic> of(String source) {
    return of(source, Target.generic());
  }

  static List<Diagnostic> of(String source, Target target) {
    return Carets.analyze(target, source).diagnostics();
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

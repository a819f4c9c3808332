package dev.kiln.lang.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.Carets;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.lang.targets.Limits;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.targets.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs the examples of docs/checks/warnings.md, and applies every fix that they are offered. */
class WarningsPageTest {
  private static final Pattern EXAMPLE = Pattern.compile("```c\n(.*?)```", Pattern.DOTALL);
  private static final Set<Check> ON_OTHER_PAGES =
      EnumSet.range(Check.MACRO_REDEFINED, Check.CXX_FOR_OPENCL);

  /** The generic target, and a second device with no atomics of 64 bits. */
  private static final Target TWO_DEVICES =
      Target.of(
          List.of(
              Target.generic(),
              new Target(
                  "Small",
                  Version.DEFAULT,
                  64,
                  Target.generic().features(),
                  Set.of(),
                  Limits.GENERIC,
                  Map.of(),
                  List.of())));

  @TestFactory
  Stream<DynamicTest> everyCheckHasAWrongAndARightExample() throws IOException {
    String page = Files.readString(Path.of("../../docs/checks/warnings.md"));
    return Stream.of(Check.values())
        .filter(check -> !ON_OTHER_PAGES.contains(check))
        .map(check -> DynamicTest.dynamicTest(check.id(), () -> run(check, page)));
  }

  @Test
  void theTableOfChecksIsComplete() throws IOException {
    String page = Files.readString(Path.of("../../docs/checks.md"));
    for (Check check : Check.values()) {
      assertThat(page)
          .contains(
              "`"
                  + check.id()
                  + "`](checks/"
                  + (ON_OTHER_PAGES.contains(check) ? "syntax.md" : "warnings.md#" + check.id())
                  + ") | "
                  + check.defaultSeverity().label()
                  + " | "
                  + check.description()
                  + " |");
    }
  }

  private static void run(Check check, String page) {
    String heading = "### " + check.id() + "\n";
    assertThat(page).contains(heading);
    List<String> examples =
        EXAMPLE
            .matcher(page.substring(page.indexOf(heading)))
            .results()
            .limit(2)
            .map(match -> match.group(1))
            .toList();
    List<Diagnostic> found = Findings.of(examples.get(0), TWO_DEVICES);
    assertThat(found).extracting(Diagnostic::id).containsExactly(check.id());
    assertThat(Findings.of(examples.get(1), TWO_DEVICES)).isEmpty();
    for (Fix fix : found.get(0).fixes()) {
      assertThat(Findings.of(Carets.apply(fix, examples.get(0)), TWO_DEVICES))
          .as(fix.title())
          .isEmpty();
    }
  }
}

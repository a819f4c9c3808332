package dev.kiln.lang;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Fix;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the examples of docs/checks/syntax.md, and applies every fix that they are offered. */
class SyntaxPageTest {
  private static final Pattern ENTRY =
      Pattern.compile(
          "### (\\S+)\n\n[^\n]*\n\nWrong:\n\n```c\n(.*?)```\n\nRight:\n\n```c\n(.*?)```",
          Pattern.DOTALL);

  @TestFactory
  Stream<DynamicTest> eachWrongExampleHasItsMistakeAndEachRightOneNone() throws IOException {
    String page = Files.readString(Path.of("../../docs/checks/syntax.md"));
    List<DynamicTest> tests =
        ENTRY
            .matcher(page)
            .results()
            .map(
                entry ->
                    DynamicTest.dynamicTest(
                        entry.group(1),
                        () -> check(entry.group(1), entry.group(2), entry.group(3))))
            .toList();
    assertThat(tests).hasSize(page.split("\nWrong:\n", -1).length - 1);
    return tests.stream();
  }

  private static void check(String id, String wrong, String right) {
    List<Diagnostic> found = relevant(id, wrong);
    assertThat(found).extracting(Diagnostic::id).containsExactly(id);
    assertThat(relevant(id, right)).isEmpty();
    for (Fix fix : found.get(0).fixes()) {
      assertThat(relevant(id, Carets.apply(fix, wrong))).isEmpty();
    }
  }

  private static List<Diagnostic> relevant(String id, String text) {
    return MemoryFiles.analyze(text).diagnostics().stream()
        .filter(diagnostic -> diagnostic.isError() || diagnostic.id().equals(id))
        .toList();
  }
}

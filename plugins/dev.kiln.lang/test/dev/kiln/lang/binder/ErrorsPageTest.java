package dev.kiln.lang.binder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.Carets;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Fix;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the examples of docs/checks/errors.md, and applies every fix that they are offered. */
class ErrorsPageTest {
  private static final Pattern EXAMPLE = Pattern.compile("```c\n(.*?)```", Pattern.DOTALL);
  private static final Set<ErrorId> WITHOUT_EXAMPLE =
      Set.of(ErrorId.TOO_COMPLEX, ErrorId.INTERNAL_ERROR);

  @TestFactory
  Stream<DynamicTest> everyErrorHasAWrongAndARightExample() throws IOException {
    String page = Files.readString(Path.of("../../docs/checks/errors.md"));
    return Stream.of(ErrorId.values())
        .map(error -> DynamicTest.dynamicTest(error.id(), () -> run(error, page)));
  }

  private static void run(ErrorId error, String page) {
    int heading = page.indexOf("### " + error.id() + "\n");
    assertThat(heading).as("its heading's offset").isPositive();
    if (WITHOUT_EXAMPLE.contains(error)) {
      return;
    }
    List<String> examples =
        EXAMPLE
            .matcher(page.substring(heading))
            .results()
            .limit(2)
            .map(match -> match.group(1))
            .toList();
    List<Diagnostic> found = Carets.errors(examples.get(0));
    assertThat(found).extracting(Diagnostic::id).containsExactly(error.id());
    assertThat(Carets.errors(examples.get(1))).isEmpty();
    for (Fix fix : found.get(0).fixes()) {
      assertThat(Carets.errors(Carets.apply(fix, examples.get(0)))).as(fix.title()).isEmpty();
    }
  }
}

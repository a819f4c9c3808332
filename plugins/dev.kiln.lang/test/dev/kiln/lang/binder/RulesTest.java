package dev.kiln.lang.binder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.Carets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * The language's rules, one a line, in the files under {@code rules}. A line that ends in a comment
 * with an id must get that error, and no other line any. Clang 19 rejects the same lines.
 */
class RulesTest {
  private static final Path FOLDER = Path.of("test/dev/kiln/lang/binder/rules");
  private static final Pattern MARKED = Pattern.compile(".*\\S // ([a-z0-9-]+)");

  @TestFactory
  List<DynamicTest> errorsFallOnTheMarkedLines() throws IOException {
    try (Stream<Path> files = Files.list(FOLDER)) {
      return files
          .sorted()
          .map(file -> DynamicTest.dynamicTest(FOLDER.relativize(file).toString(), () -> run(file)))
          .toList();
    }
  }

  private static void run(Path file) throws IOException {
    String source = Files.readString(file);
    List<String> lines = source.lines().toList();
    List<String> expected = new ArrayList<>();
    for (String line : lines) {
      Matcher mark = MARKED.matcher(line);
      if (mark.matches()) {
        expected.add(mark.group(1) + " in " + line);
      }
    }
    assertThat(Carets.errors(source))
        .map(error -> error.id() + " in " + lines.get(error.span().line() - 1))
        .containsExactlyElementsOf(expected);
  }
}

package dev.kiln.lang.checks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Each file of test/cases holds variations of a few mistakes, and right code that looks like them.
 */
class CasesTest {
  @TestFactory
  List<DynamicTest> findingsAreAsMarked() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("test/cases"))) {
      return files
          .sorted()
          .map(
              file ->
                  DynamicTest.dynamicTest(
                      file.toString(), () -> Findings.assertAsMarked(Files.readString(file))))
          .toList();
    }
  }
}

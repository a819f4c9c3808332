package dev.kiln.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.runfile.RunFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ExamplesTest extends RunCase {
  @TestFactory
  Stream<DynamicTest> everyExampleIsCleanAndChecksItsResult() throws IOException {
    List<Path> examples;
    try (Stream<Path> files = Files.walk(Path.of("../../kernels"))) {
      examples = files.filter(file -> file.toString().endsWith(RunFile.SUFFIX)).sorted().toList();
    }
    assertThat(examples).hasSizeGreaterThanOrEqualTo(10);
    return examples.stream()
        .map(
            path ->
                DynamicTest.dynamicTest(
                    path.getFileName().toString(),
                    () -> {
                      RunFile file = read(path);
                      assertThat(errors(file)).isEmpty();
                      assertThat(
                              RUNNER
                                  .analyze(file, Cancellation.NEVER)
                                  .orElseThrow()
                                  .diagnostics()
                                  .stream()
                                  .map(RunReport::describe))
                          .isEmpty();
                      assertThat(assertPasses(file).expectations()).isNotEmpty();
                    }));
  }
}

package dev.kiln.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.build.log.LogMapper;
import dev.kiln.build.log.RegisterUse;
import dev.kiln.lang.diagnostic.Diagnostic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Four drivers' logs of the same sources must come out the same. */
class CapturedLogsTest {
  private static final Path LOGS = Path.of("fixtures/logs");

  /** By the log's name. Builds that succeeded with nothing to say are not listed. */
  static final Map<String, List<String>> EXPECTED =
      Map.of(
          "address-space-cast.failed", List.of("address-space-cast.cl:4 error ("),
          "default-parameter.failed", List.of("default-parameter.cl:1 error ="),
          "include-and-macro.failed",
              List.of(
                  "helpers.h:5 error undeclared_two",
                  "include-and-macro.cl:5 error TWICE",
                  "include-and-macro.cl:5 error nowhere"),
          "line-directive.failed", List.of("line-directive.cl:4 error nowhere"),
          "too-much-local.failed", List.of("too-much-local.cl:1 error hog"),
          "unresolved.failed", List.of("unresolved.cl:5 error declared_only"),
          "warning.built",
              List.of(
                  "warning.cl:1 warning warning",
                  "warning.cl:5 warning =",
                  "warning.cl:5 warning 3.7f"));

  static List<Path> logs() throws IOException {
    try (Stream<Path> files = Files.walk(LOGS)) {
      return files.filter(file -> file.toString().endsWith(".log")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("logs")
  void landsOnTheRightTokens(Path log) throws IOException {
    LogMapper.Mapped mapped = map(log);
    String name = log.getFileName().toString().replace(".log", "");
    assertThat(Fixtures.places(mapped.diagnostics()))
        .isEqualTo(EXPECTED.getOrDefault(name, List.of()));
    assertThat(mapped.unrecognised()).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("macroLogs")
  void foldsTheMacroIntoANote(Path log) throws IOException {
    Diagnostic inMacro = map(log).diagnostics().get(1);
    assertThat(inMacro.notes())
        .extracting(note -> Fixtures.place(note.span(), "note"))
        .containsExactly("helpers.h:1 note missing_bias");
  }

  static Stream<Path> macroLogs() throws IOException {
    return logs().stream().filter(log -> log.endsWith("include-and-macro.failed.log"));
  }

  @Test
  void readsNvidiasRegisterReport() throws IOException {
    assertThat(RegisterUse.in(Files.readString(LOGS.resolve("nvidia-580/ok-atomics.built.log"))))
        .isEqualTo(
            Map.of(
                "GroupSum", new RegisterUse(8, "0 bytes"),
                "AtomicSum", new RegisterUse(8, "0 bytes")));
  }

  private static LogMapper.Mapped map(Path log) throws IOException {
    String source = log.getFileName().toString().replaceFirst("\\..*", ".cl");
    return Fixtures.input(LOGS.resolve("sources").resolve(source))
        .mapper()
        .map(Files.readString(log));
  }
}

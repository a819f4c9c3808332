package dev.kiln.lang;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.InputLimits;
import dev.kiln.lang.source.Sources;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Past each limit comes one error, and below it deep code is fine whatever the caller's stack. */
class LimitsTest {
  static Stream<String> excesses() {
    StringBuilder bomb = new StringBuilder("#define A0 1+\n");
    StringBuilder chain = new StringBuilder("#define A0 1\n");
    for (int i = 1; i <= 2000; i++) {
      bomb.append("#define A%d A%d A%d\n".formatted(i, i - 1, i - 1));
      chain.append("#define A%d A%d\n".formatted(i, i - 1));
    }
    return Stream.of(
        "#include \"main.cl\"\n",
        bomb + "constant int x = A60 1;",
        chain + "constant int x = A2000;",
        "#define D(x) x##x\n#define E(x) D(x)\nint " + "E(".repeat(40) + "a" + ")".repeat(40) + ";",
        "constant int x = " + "(".repeat(50_000) + "1" + ")".repeat(50_000) + ";",
        "void f(void) " + "{".repeat(50_000) + "}".repeat(50_000),
        "constant int x = " + "~".repeat(100_000) + "1;",
        "constant int x = 1" + "+1".repeat(100_000) + ";",
        "#if " + "!".repeat(5_000) + "1\n#endif\n",
        "#if 1\n".repeat(5_000));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("excesses")
  void oneErrorNamesTheLimit(String text) {
    assertThat(MemoryFiles.analyze(text).diagnostics())
        .extracting(Diagnostic::id)
        .containsExactly(InputLimits.ID);
  }

  @Test
  void deepCodeBelowTheLimitsIsAccepted() {
    String sum = "(".repeat(900) + "x" + "+x".repeat(10_000) + ")".repeat(900);
    String branches = "if (x == 1) return 1; else ".repeat(5_000);
    assertThat(
            MemoryFiles.errorsOf(
                MemoryFiles.analyze("int f(int x) {" + branches + "return " + sum + ";}")))
        .isEmpty();
  }

  @Test
  void anIncludeThatIsNoRegularFileIsRefused(@TempDir Path folder) throws IOException {
    Files.createDirectory(folder.resolve("folder.h"));
    Path main = Files.writeString(folder.resolve("main.cl"), "#include \"folder.h\"\n");
    assertThat(new Frontend(Sources.disk()).analyze(Program.of(main)).diagnostics())
        .extracting(Diagnostic::message)
        .containsExactly("cannot read 'folder.h': it is not a regular file");
  }

  @Test
  void ordinaryFilesReadRight(@TempDir Path folder) throws IOException {
    Files.write(
        folder.resolve("latin.h"),
        "// caf\u00e9\r\n#define ONE \\\r\n\t1".getBytes(StandardCharsets.ISO_8859_1));
    String text = "\uFEFF#include \"latin.h\"\r\n/* \u65e5\u672c */\tconstant int a = ONE + b;";
    Path main = Files.writeString(folder.resolve("main.cl"), text);
    assertThat(new Frontend(Sources.disk()).analyze(Program.of(main)).diagnostics())
        .extracting(each -> each.span().line() + ":" + each.span().column() + each.span().text())
        .containsExactly("2:33b");
  }

  @Test
  void utf16IsNamed(@TempDir Path folder) throws IOException {
    Path main =
        Files.writeString(folder.resolve("main.cl"), "void f() {}", StandardCharsets.UTF_16);
    assertThat(new Frontend(Sources.disk()).analyze(Program.of(main)).diagnostics())
        .singleElement()
        .satisfies(error -> assertThat(error.message()).contains("UTF-16"));
  }
}

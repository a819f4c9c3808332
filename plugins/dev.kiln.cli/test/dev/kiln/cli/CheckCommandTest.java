package dev.kiln.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  private static final String BROKEN = "int f() { return nowhere; }\n";

  @TempDir Path root;

  @Test
  void aCleanFilePrintsNothing() throws IOException {
    write("a.cl", "kernel void k(global int *p) { p[get_global_id(0)] = 1; }");
    assertThat(kiln("check", "a.cl")).isEqualTo(new KilnResult(0, "", ""));
  }

  @Test
  void printsAnErrorAndThenItsNotes() throws IOException {
    write("größe.cl", "#define BAD nowhere\nint f() { return BAD; }");
    KilnResult result = kiln("check", "größe.cl");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out())
        .matches(
            "größe.cl:2:18: error: .*nowhere.* \\[[a-z-]+]\\Rgröße.cl:1:\\d+: note: .*BAD.*\\R");
  }

  @Test
  void printsASharedHeadersErrorOnce() throws IOException {
    write("lib.h", BROKEN);
    write("a.cl", "#include \"lib.h\"\n");
    write("b.cl", "#include \"lib.h\"\n" + BROKEN.replace("f()", "g()"));
    assertThat(places(kiln("check", "."))).containsExactly("lib.h:1:18", "b.cl:2:18");
    assertThat(places(kiln("check", "lib.h"))).containsExactly("lib.h:1:18");
  }

  @Test
  void buildOptionsGoOverTheConfiguration() throws IOException {
    write("kiln.toml", "defines = { A = 1, B = 1 }");
    write("my lib/lib.h", "");
    write("first.h", "#define FIRST 1");
    write(
        "a.cl",
        "#include <lib.h>\n#if A + B + F(1) + FIRST != 5 || __OPENCL_C_VERSION__ != 200\n#error\n#endif\n");
    assertThat(
            kiln(
                "check",
                "-I",
                "my lib",
                "-D",
                "B=2",
                "-DF(x)=x",
                "-include",
                "first.h",
                "a.cl",
                "-cl-std=CL2.0",
                "-cl-mad-enable",
                "-w"))
        .isEqualTo(new KilnResult(0, "", ""));
  }

  @Test
  void givesTheSameAsJson() throws IOException {
    write("a.cl", BROKEN);
    JsonObject first =
        JsonParser.parseString(kiln("check", "--json", "a.cl").out())
            .getAsJsonObject()
            .getAsJsonArray("diagnostics")
            .get(0)
            .getAsJsonObject();
    assertThat(first.toString())
        .startsWith(
            "{\"path\":\"a.cl\",\"line\":1,\"column\":18,\"endLine\":1,\"endColumn\":25,\"severity\":\"error\"");
  }

  @Test
  void wrongUsageIsStatusTwoWithOneLine() throws IOException {
    write("a.cl", "");
    Files.createDirectory(root.resolve("empty"));
    for (String line :
        List.of(
            "chek",
            "check",
            "check none.cl",
            "check empty",
            "check --bogus a.cl",
            "check -bogus a.cl",
            "check a.cl -I",
            "check -cl-std=9 a.cl")) {
      KilnResult result = kiln(line.split(" "));
      assertThat(result.status()).as(line).isEqualTo(2);
      assertThat(result.err()).as(line).startsWith("kiln: ").hasLineCount(1);
    }
  }

  @Test
  void aBadConfigurationIsReportedAlone() throws IOException {
    write("kiln.toml", "format = 1\ninclude = 4");
    write("a.cl", BROKEN);
    KilnResult result = kiln("check", "a.cl");
    assertThat(result.status()).isEqualTo(2);
    assertThat(places(result)).containsExactly("kiln.toml:2:11");
  }

  @Test
  void theManualsCommandsWork() throws IOException {
    Path checkout = Path.of("../..");
    List<String> commands =
        Files.readAllLines(checkout.resolve("docs/command-line.md")).stream()
            .filter(line -> line.startsWith("    kiln "))
            .toList();
    assertThat(commands).isNotEmpty();
    for (String command : commands) {
      KilnResult result =
          KilnResult.of(checkout, command.substring("    kiln ".length()).split(" "));
      assertThat(result.status()).as("%s: %s", command, result).isZero();
    }
  }

  @Test
  void everyCommandExplainsItself() {
    List<String> names =
        kiln("--help")
            .out()
            .lines()
            .filter(line -> line.startsWith("  "))
            .map(line -> line.strip().split(" ")[0])
            .toList();
    assertThat(names).contains("check", "lsp");
    names.forEach(name -> assertThat(kiln(name, "--help").out()).startsWith("Usage: kiln " + name));
  }

  @Test
  void aMisspeltCheckDoesNotStopChecking() throws IOException {
    write("kiln.toml", "[checks]\ndouble-litteral = 'off'");
    write("a.cl", BROKEN);
    KilnResult result = kiln("check", "a.cl");
    assertThat(places(result)).containsExactly("kiln.toml:2:1", "a.cl:1:18");
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void aDeviceGivesItsMacros() throws IOException {
    write("a.cl", "#if __OPENCL_VERSION__ != 120\n#error\n#endif\n");
    assertThat(kiln("check", "--device", "oclgrind", "a.cl").status()).isZero();
    assertThat(places(kiln("check", "--device", "pocl", "a.cl"))).containsExactly("a.cl:2:1");
  }

  private static List<String> places(KilnResult result) {
    return result.out().lines().map(line -> line.substring(0, line.indexOf(": "))).toList();
  }

  private KilnResult kiln(String... arguments) {
    return KilnResult.of(root, arguments);
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), text);
  }
}

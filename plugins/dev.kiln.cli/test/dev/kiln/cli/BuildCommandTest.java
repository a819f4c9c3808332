package dev.kiln.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildCommandTest {
  private static final String KERNEL = "kernel void fill(global int *out) { out[0] = VALUE; }\n";

  @TempDir Path folder;

  @Test
  void printsOneLineForAnErrorOfTwoDrivers() throws IOException {
    Files.writeString(folder.resolve("a.cl"), KERNEL);
    KilnResult result =
        KilnResult.of(folder, "build", "--device", "pocl", "--device", "oclgrind", "a.cl");
    assertThat(result.out().lines())
        .singleElement()
        .asString()
        .startsWith("a.cl:1:46: error: ")
        .endsWith(", Oclgrind Simulator) [driver-error]");
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void reportsKernelsAndSavesTheBinary() throws IOException {
    Files.writeString(folder.resolve("a.cl"), KERNEL);
    KilnResult result =
        KilnResult.of(
            folder, "build", "--device=pocl", "--report", "--binary=a.bin", "-DVALUE=1", "a.cl");
    assertThat(result.status()).isZero();
    assertThat(result.out().lines().toList().get(1)).startsWith("fill ");
    assertThat(folder.resolve("a.bin")).isNotEmptyFile();
  }

  @Test
  void aSecondBuildComesFromTheCache() throws IOException {
    Files.writeString(folder.resolve("a.cl"), "#warning mind\n");
    KilnResult.of(folder, "build", "--device=oclgrind", ".");
    JsonObject json =
        JsonParser.parseString(
                KilnResult.of(folder, "build", "--device=oclgrind", "--json", ".").out())
            .getAsJsonObject();
    assertThat(json.getAsJsonArray("builds").get(0).getAsJsonObject().get("cached").getAsBoolean())
        .isTrue();
    assertThat(json.getAsJsonArray("diagnostics")).hasSize(1);
  }

  @Test
  void aFileSavedAsUtf16GetsOneErrorThatSaysSo() throws IOException {
    Files.writeString(folder.resolve("a.cl"), KERNEL, StandardCharsets.UTF_16);
    KilnResult result = KilnResult.of(folder, "build", "--device=pocl", "a.cl");
    assertThat(result.out().lines()).singleElement().asString().contains("a.cl:1:1", "UTF-16");
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void aMissingFileOrDeviceIsWrongUsage() throws IOException {
    assertThat(KilnResult.of(folder, "build", "a.cl").status()).isEqualTo(2);
    Files.writeString(folder.resolve("a.cl"), KERNEL);
    assertThat(KilnResult.of(folder, "build", "--device=abacus", "a.cl").status()).isEqualTo(2);
  }

  @Test
  void logPutsAReportersErrorOnTheHeader() throws IOException {
    Files.writeString(folder.resolve("a.cl"), "#include \"shade.h\"\n");
    Files.writeString(folder.resolve("shade.h"), "\nfloat shade(int segment = ~0);\n");
    Files.writeString(
        folder.resolve("report.txt"),
        """
        "/tmp/OCLpiZAxQ.cl", line 27089: error: expected a ")"
          float shade(int segment = ~0);
                                  ^
        """);
    KilnResult result = KilnResult.of(folder, "log", "report.txt", "a.cl");
    assertThat(result.out()).isEqualTo("shade.h:2:25: error: expected a \")\" [driver-error]\n");
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void allCommandsSayTheSameOfWhatIsNoProgram() throws IOException {
    Files.createDirectory(folder.resolve("empty"));
    Files.writeString(folder.resolve("a.run.toml"), "");
    Files.writeString(folder.resolve("log.txt"), "");
    for (String name : List.of("absent.cl", "absent.h", "empty", "a.run.toml")) {
      KilnResult checked = KilnResult.of(folder, "check", name);
      assertThat(checked.status()).isEqualTo(2);
      assertThat(checked.err()).contains(name).hasLineCount(1);
      assertThat(KilnResult.of(folder, "build", name)).isEqualTo(checked);
      assertThat(KilnResult.of(folder, "log", "log.txt", name)).isEqualTo(checked);
    }
  }

  @Test
  void aHeaderIsBuiltInAProgramThatReallyIncludesIt() throws IOException {
    Files.writeString(folder.resolve("a.cl"), "#if 0\n#include \"lib.h\"\n#endif\n");
    Files.writeString(folder.resolve("b.cl"), "#include \"lib.h\"\n");
    Files.writeString(folder.resolve("lib.h"), KERNEL);
    assertThat(KilnResult.of(folder, "build", "--device=oclgrind", "lib.h").out())
        .startsWith("lib.h:1:46: error: ");
  }

  @Test
  void aSourceThatIsListedButAbsentIsWrongUsage() throws IOException {
    Files.writeString(folder.resolve("a.cl"), "");
    Files.writeString(folder.resolve("kiln.toml"), "[[program]]\nsources = ['gone.cl', 'a.cl']");
    Files.writeString(
        folder.resolve("a.run.toml"),
        "format = 1\n[program]\nsources = ['gone.cl']\n[[step]]\nkernel = 'k'\nglobal = [1]\n");
    for (String command : List.of("build a.cl", "run a.run.toml", "run gone.run.toml")) {
      KilnResult result = KilnResult.of(folder, (command + " --device=pocl").split(" ", -1));
      assertThat(result.status()).as(command).isEqualTo(2);
      assertThat(result.out() + result.err()).contains("gone.").doesNotContain("Exception");
    }
  }
}

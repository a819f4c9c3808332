package dev.kiln.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the example that opens the manual of run files. */
class RunCommandTest {
  @TempDir Path folder;
  private String run;

  @BeforeEach
  void writeTheExample() throws IOException {
    String page = Files.readString(Path.of("../../docs/run-files.md"));
    Files.writeString(folder.resolve("scale.cl"), block(page, "c"));
    run = block(page, "toml");
  }

  private static String block(String page, String language) {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(page)
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }

  private KilnResult kiln(String text, String arguments) throws IOException {
    Files.writeString(folder.resolve("scale.run.toml"), text);
    return KilnResult.of(folder, (arguments + " --device pocl scale.run.toml").split(" "));
  }

  @Test
  void runsChecksAndSaves() throws IOException {
    KilnResult result = kiln(run, "run --set N=1<<4");
    assertThat(result.status()).isZero();
    assertThat(result.out()).contains("out (16 x float): 0, 2.5, 5,", "all 16 elements match");
    assertThat(folder.resolve("out.npy")).hasSize(128 + 16 * 4);
  }

  @Test
  void theStatusTellsAWrongResultFromAWrongRun() throws IOException {
    KilnResult wrong = kiln(run.replace("factor = 2.5", "factor = 2"), "run");
    assertThat(wrong.status()).isEqualTo(1);
    assertThat(wrong.out())
        .startsWith("scale.run.toml:19:6: error: ")
        .contains("out[1] is 2, expected 2.5");
    assertThat(kiln(run, "run -Dfloat=missing").status()).isEqualTo(1);
    assertThat(kiln(run.replace("global", "globe"), "run").status()).isEqualTo(2);
    assertThat(kiln(run, "run --set M=1").status()).isEqualTo(2);
    assertThat(kiln(run, "run --set N=0").status()).isEqualTo(2);
  }

  @Test
  void comparesDevicesAsJson() throws IOException {
    KilnResult result = kiln(run, "run --json --set N=64 --device oclgrind");
    JsonObject second =
        JsonParser.parseString(result.out())
            .getAsJsonObject()
            .getAsJsonArray("runs")
            .get(1)
            .getAsJsonObject();
    assertThat(second.get("status").getAsString()).isEqualTo("passed");
    assertThat(
            second
                .getAsJsonArray("differences")
                .get(0)
                .getAsJsonObject()
                .get("passed")
                .getAsBoolean())
        .isTrue();
  }

  @Test
  void tuningDoesNotStartIfItsTableCannotBeSaved() throws IOException {
    KilnResult result = kiln(run, "tune --csv absent/trials.csv");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
  }

  @Test
  void tuningEndsWithTheBestAndCanApplyIt() throws IOException {
    KilnResult result = kiln(run + "# kept\n", "tune --set N=2 --apply --csv trials.csv");
    assertThat(result.status()).isZero();
    assertThat(result.out().lines().toList()).last().asString().matches("best: local_x=[12]");
    assertThat(folder.resolve("scale.run.toml"))
        .content()
        .contains("# kept")
        .containsPattern("local = \\[[12]]");
    assertThat(folder.resolve("trials.csv")).content().hasLineCount(3);
    assertThat(folder.resolve("out.npy")).doesNotExist();
  }
}

package dev.kiln.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostCommandTest {
  @TempDir Path folder;

  private KilnResult host(String kernel, String more) throws IOException {
    Files.writeString(folder.resolve("k.cl"), kernel);
    Files.writeString(
        folder.resolve("k.run.toml"),
        """
        format = 1
        program = { sources = ["k.cl"] }
        params = { N = 4 }
        step = [{ kernel = "k", global = ["N"], args = [] }]
        """
            + more);
    return KilnResult.of(folder, "host", "--lang", "python", "--set", "N=9", "k.run.toml");
  }

  @Test
  void theProgramGoesToStandardOutputAndWhatItLeavesOutToStandardError() throws IOException {
    KilnResult result = host("kernel void k() {}", "timing = { repeat = 3 }");
    assertThat(result.status()).isZero();
    assertThat(result.out())
        .startsWith("# Host code for k.run.toml")
        .contains("N = 9", "def run_k(");
    assertThat(result.err())
        .contains("k.run.toml:5:", "warning: the program leaves out [timing]", "[not-generated]");
  }

  @Test
  void aBrokenKernelOrRunGivesNoProgram() throws IOException {
    assertThat(host("kernel void k() { wrong; }", ""))
        .extracting(KilnResult::status, KilnResult::out)
        .containsExactly(1, "");
    assertThat(host("kernel void k() {}", "nonsense = 1"))
        .extracting(KilnResult::status, KilnResult::out)
        .containsExactly(2, "");
  }
}

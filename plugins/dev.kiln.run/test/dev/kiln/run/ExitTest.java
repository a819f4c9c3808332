package dev.kiln.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.runfile.RunFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ExitTest extends RunCase {
  /** Runs a run file, and prints its stages. */
  public static final class Client {
    public static void main(String[] args) throws IOException {
      RUNNER.run(
          RunRequest.of(read(Path.of(args[0])), device("pocl")).withProgress(System.out::println),
          Cancellation.NEVER);
    }
  }

  @Test
  @Timeout(120)
  void exitingMidRunKeepsTheOldSaveAndLeavesNothing() throws Exception {
    RunFile file =
        runFile(
            "kernel void spin(volatile global int *out) { while (*out == 0) {} }",
            """
            [buffers]
            out = { count = 100000, generate = "i", save = "out.raw" }
            [[step]]
            kernel = "spin"
            global = 1
            args = ["out"]
            """);
    Files.writeString(file.source().path(), file.source().text());
    Files.writeString(folder.resolve("out.raw"), "old");
    Path temporary = Files.createDirectory(folder.resolve("t"));
    String[] before = folder.toFile().list();
    Process client =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-XX:-UsePerfData",
                "-Djava.io.tmpdir=" + temporary,
                "-cp",
                System.getProperty("java.class.path"),
                Client.class.getName(),
                file.source().path().toString())
            .redirectErrorStream(true)
            .start();
    try {
      assertThat(client.inputReader().lines().anyMatch(line -> line.startsWith("Running")))
          .isTrue();
      assertThat(folder).isDirectoryContaining("glob:**/.kiln-*");
      List<ProcessHandle> workers = client.descendants().toList();
      client.toHandle().destroy();
      assertThat(client.waitFor(1, TimeUnit.MINUTES)).isTrue();
      // One that has died has no command, even while nobody has reaped it.
      while (workers.stream().anyMatch(worker -> worker.info().command().isPresent())) {
        Thread.sleep(20);
      }
    } finally {
      client.destroyForcibly();
    }
    assertThat(temporary).isEmptyDirectory();
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder(before);
    assertThat(folder.resolve("out.raw")).hasContent("old");
  }
}

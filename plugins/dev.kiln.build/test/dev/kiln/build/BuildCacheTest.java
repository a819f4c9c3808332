package dev.kiln.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.device.BuildResult;
import dev.kiln.device.Devices;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Sources;
import dev.kiln.project.BuildOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildCacheTest {
  private static final long ROOM = 1 << 20;

  @TempDir Path folder;
  @TempDir Path cached;

  @Test
  void anUnchangedProgramKeepsItsWarningsAndReport() throws Exception {
    writeProgram("#warning mind\n");
    DeviceBuild first = build("", "oclgrind", false);
    DeviceBuild second = build("", "oclgrind", false);
    assertThat(List.of(first.cached(), second.cached())).containsExactly(false, true);
    assertThat(Fixtures.places(second.diagnostics())).containsExactly("a.h:1 warning warning");
    assertThat(second.report()).isEqualTo(first.report()).hasSize(1);
  }

  @Test
  void anyChangeOfInputIsAMiss() throws Exception {
    writeProgram("");
    build("", "oclgrind", false);
    assertThat(build("-DA=1", "oclgrind", false).cached()).isFalse();
    assertThat(build("-DA=2", "oclgrind", false).cached()).isFalse();
    assertThat(build("-cl-mad-enable", "oclgrind", false).cached()).isFalse();
    assertThat(build("", "pocl", false).cached()).isFalse();
    writeProgram("#define B\n");
    assertThat(build("", "oclgrind", false).cached()).isFalse();
  }

  @Test
  void aBinaryIsFetchedOnceItIsWanted() throws Exception {
    writeProgram("");
    assertThat(build("", "oclgrind", false).binary()).isEmpty();
    byte[] binary = build("", "oclgrind", true).binary();
    DeviceBuild again = build("", "oclgrind", true);
    assertThat(again.cached()).isTrue();
    assertThat(again.binary()).isEqualTo(binary).isNotEmpty();
    assertThat(Binaries.asText(binary)).isEmpty();
    assertThat(Binaries.asText(new byte[] {'.', 'v', '\n', 0})).contains(".v\n");
  }

  @Test
  void aTornFileIsAMiss() throws Exception {
    BuildCache cache = new BuildCache(cached, ROOM);
    cache.write("key", result("some log"));
    byte[] whole = Files.readAllBytes(cached.resolve("key"));
    for (int length = 0; length < whole.length; length++) {
      Files.write(cached.resolve("key"), Arrays.copyOf(whole, length));
      assertThat(cache.read("key")).isEmpty();
    }
  }

  @Test
  void staysWithinItsBound() {
    BuildCache cache = new BuildCache(cached, ROOM);
    IntStream.range(0, 200).forEach(key -> cache.write("key" + key, result("")));
    assertThat(cached.toFile().list()).hasSizeBetween(16, 32);
  }

  @Test
  void writersThatShareAFolderNeverShowHalfAFile() {
    List<String> logs = List.of("a".repeat(50_000), "b".repeat(70_000));
    IntStream.range(0, 100)
        .parallel()
        .forEach(
            turn -> {
              BuildCache cache = new BuildCache(cached, ROOM);
              cache.write("key", result(logs.get(turn % 2)));
              assertThat(cache.read("key").orElseThrow().log()).isIn(logs);
            });
  }

  private static BuildResult.Finished result(String log) {
    return new BuildResult.Finished(0, log, 0, Duration.ZERO, 0, List.of(), new byte[0]);
  }

  private void writeProgram(String header) throws Exception {
    Fixtures.write(folder.resolve("a.h"), header);
    Fixtures.write(folder.resolve("a.cl"), "#include \"a.h\"\nkernel void k(global int *v) {}\n");
  }

  /** With a new builder each time, as after a restart. */
  private DeviceBuild build(String options, String device, boolean wantsBinary) throws Exception {
    DriverInput input =
        DriverInput.read(
            BuildOptions.parse(options, folder).toProgram(List.of(folder.resolve("a.cl"))),
            Sources.disk());
    return new ProgramBuilder(Devices.shared(), new BuildCache(cached, ROOM))
        .build(input, Fixtures.device(device), wantsBinary, Cancellation.NEVER);
  }
}

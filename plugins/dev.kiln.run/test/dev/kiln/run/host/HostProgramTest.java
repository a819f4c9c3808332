package dev.kiln.run.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.device.Device;
import dev.kiln.device.Devices;
import dev.kiln.device.client.ClassPath;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Sources;
import dev.kiln.project.Settings;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.run.RunReport;
import dev.kiln.run.RunRequest;
import dev.kiln.run.RunStatus;
import dev.kiln.run.Runner;
import dev.kiln.run.lowering.Rejection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Compiles and runs the generated programs on PoCL. */
class HostProgramTest {
  private static final Runner RUNNER = Runner.onDisk();
  private static final Path FIXTURES = Path.of("fixtures").toAbsolutePath();

  @TempDir Path temporary;
  private Path folder;

  private record Ended(int status, String output) {}

  @BeforeEach
  void copyFixtures() throws IOException {
    folder = Files.createDirectory(temporary.resolve("my \"runs\" é \\u000a ??"));
    try (Stream<Path> files = Files.list(FIXTURES)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Files.copy(file, folder.resolve(file.getFileName()));
      }
    }
  }

  private RunFile read(String name) throws IOException {
    return RunFile.read(Sources.disk().read(folder.resolve(name + ".run.toml")));
  }

  private HostProgram generate(String name, HostLanguage language) throws Exception {
    return HostProgram.generate(
        RUNNER, read(name), Map.of(), Settings.NONE, language, Cancellation.NEVER);
  }

  private Ended execute(String... command) throws Exception {
    Process process =
        new ProcessBuilder(command).directory(temporary.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Ended(process.waitFor(), output);
  }

  private Ended run(String name, HostLanguage language) throws Exception {
    return runText(generate(name, language).text(), language);
  }

  private Ended runText(String program, HostLanguage language) throws Exception {
    Files.writeString(temporary.resolve(language.fileName()), program);
    if (language == HostLanguage.C) {
      assertThat(execute("g++", "-x", "c++", "-Wall", "-Werror", "-fsyntax-only", "host.c"))
          .isEqualTo(new Ended(0, ""));
      assertThat(
              execute(
                  "gcc",
                  "-std=c11",
                  "-Wall",
                  "-Wextra",
                  "-Werror",
                  "host.c",
                  "-o",
                  "host",
                  "-lOpenCL",
                  "-lm"))
          .isEqualTo(new Ended(0, ""));
      return execute("./host", "Portable");
    } else if (language == HostLanguage.JAVA) {
      String jocl =
          ClassPath.ofWorker().stream().map(Path::toString).collect(Collectors.joining(":"));
      return execute(
          System.getProperty("java.home") + "/bin/java",
          "-XX:TieredStopAtLevel=1",
          "-XX:+UseSerialGC",
          "-Djava.io.tmpdir=" + temporary,
          "-cp",
          jocl,
          "Host.java",
          "Portable");
    }
    return execute("/usr/bin/python3", "host.py", "Portable");
  }

  private void replace(String file, String old, String replacement) throws IOException {
    String text = Files.readString(folder.resolve(file));
    assertThat(text).contains(old);
    Files.writeString(folder.resolve(file), text.replace(old, replacement));
  }

  @ParameterizedTest
  @EnumSource
  void theProgramsMeetTheRunsExpectations(HostLanguage language) throws Exception {
    for (String name : List.of("particles", "reduce", "blur")) {
      Ended ended = run(name, language);
      assertThat(ended.output()).as(name).contains("found ").endsWith("passed\n");
      assertThat(ended.status()).isZero();
    }
  }

  /** Kiln saves its own results, and the programs must match them. */
  @ParameterizedTest
  @EnumSource
  void dataAndArgumentsAreKilnsOwn(HostLanguage language) throws Exception {
    Device device = Devices.shared().select(Device.LOCAL, List.of("pocl")).get(0);
    try (RunReport report =
        RUNNER.run(RunRequest.of(read("everything"), device), Cancellation.NEVER)) {
      assertThat(report.status())
          .as("%s %s", report.message(), report.diagnostics())
          .isEqualTo(RunStatus.PASSED);
    }
    Matcher saves =
        Pattern.compile("(?m)^(\\w+) = .*save = \"(.*?)\"")
            .matcher(Files.readString(folder.resolve("everything.run.toml")));
    StringBuilder expectations = new StringBuilder();
    while (saves.find()) {
      Files.move(folder.resolve(saves.group(2)), folder.resolve("kilns-" + saves.group(2)));
      expectations.append(
          "\n[[expect]]\nof = \"%s\"\nfile = \"kilns-%s\"\n"
              .formatted(saves.group(1), saves.group(2)));
    }
    Files.writeString(
        folder.resolve("everything.run.toml"), expectations, StandardOpenOption.APPEND);
    assertThat(run("everything", language).output()).endsWith("passed\n");
    assertThat(folder.resolve("hashes.raw"))
        .hasSameBinaryContentAs(folder.resolve("kilns-hashes.raw"));
    assertThat(generate("everything", language).omissions())
        .extracting(Diagnostic::message)
        .satisfiesExactlyInAnyOrder(
            popcount -> assertThat(popcount).contains("'popcount'", "written into the program"),
            save -> assertThat(save).contains("does not save halves.npy"));
  }

  @ParameterizedTest
  @EnumSource
  void aWrongResultFails(HostLanguage language) throws Exception {
    replace("particles.run.toml", "value = \"i\"", "value = \"i == 5 ? -1 : i\"");
    replace(
        "particles.run.toml",
        "3 * i + 0.5f",
        "3 * i + (i == 7 ? 0.50001f : i == 8 ? 0.500002f : 0.5f)");
    Ended ended = run("particles", language);
    assertThat(ended.output())
        .contains(
            "p.id at 5 is 5, expected -1", "p.pos.z at 7 is 21.5", "FAILED: 2 numbers differ");
    assertThat(ended.status()).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource
  void aDefineFollowsItsParamWhenThatIsEdited(HostLanguage language) throws Exception {
    Files.writeString(folder.resolve("k.cl"), "kernel void k(global int *a) { *a = V + REST; }");
    Files.writeString(
        folder.resolve("k.run.toml"),
        """
        program = { sources = ["k.cl"], defines = { REST = "7 % 4", V = { param = "V" } } }
        params = { V = 1234 }
        buffers = { a = { count = 1 } }
        step = [{ kernel = "k", global = 1, args = ["a"] }]
        expect = [{ of = "a", value = "V + 3" }]
        """);
    String program = generate("k", language).text();

    assertThat(program).containsOnlyOnce("1234");
    assertThat(runText(program.replace("1234", "-56"), language).output()).endsWith("passed\n");
  }

  @ParameterizedTest
  @EnumSource
  void aFailedBuildShowsItsLog(HostLanguage language) throws Exception {
    replace("particles.cl", "kernel void", "float absent(float);\nkernel void");
    replace("particles.cl", "p->mass;", "absent(p->mass);");
    Ended ended = run("particles", language);
    assertThat(ended.output()).contains("absent").doesNotContain("passed");
    assertThat(ended.status()).isNotZero();
  }

  @Test
  void whatCannotBeGeneratedIsRefusedOrNoted() throws Exception {
    assertThat(generate("reduce", HostLanguage.C).text())
        .contains("// Note: the program leaves out [tune]");
    replace("reduce.run.toml", "i % 7", "popcount(i)");
    assertThatThrownBy(() -> generate("reduce", HostLanguage.C))
        .isInstanceOf(Rejection.class)
        .hasMessageContainingAll("'popcount'", "4096", ".raw");
  }
}

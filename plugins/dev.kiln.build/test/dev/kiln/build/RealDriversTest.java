package dev.kiln.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.device.BuildResult;
import dev.kiln.device.Device;
import dev.kiln.device.Devices;
import dev.kiln.lang.Frontend;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Sources;
import dev.kiln.project.BuildOptions;
import dev.kiln.project.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RealDriversTest {
  private static final Path SOURCES = Path.of("fixtures/logs/sources");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "pocl, address-space-cast.failed", "oclgrind, address-space-cast.failed",
    "pocl, include-and-macro.failed", "oclgrind, include-and-macro.failed",
    "pocl, line-directive.failed", "oclgrind, line-directive.failed",
    "pocl, warning.built", "oclgrind, warning.built",
    "pocl, unresolved.failed", "oclgrind, unresolved.failed"
  })
  void agreesWithTheCapturedLogs(String device, String name) throws Exception {
    DeviceBuild build =
        build(Program.of(SOURCES.resolve(name.replaceFirst("\\..*", ".cl"))), device);
    assertThat(build.succeeded()).isEqualTo(name.endsWith("built"));
    assertThat(Fixtures.places(build.diagnostics())).isEqualTo(CapturedLogsTest.EXPECTED.get(name));
    assertThat(build.diagnostics())
        .allMatch(each -> each.devices().equals(List.of(build.device().label())));
  }

  @ParameterizedTest
  @ValueSource(strings = {"pocl", "oclgrind"})
  void mapsJoinedSourcesAndFoldersWithSpaces(String device) throws Exception {
    Fixtures.write(folder.resolve("my headers/é.h"), "\uFEFFint f(void) { return /*é*/ one; }\r\n");
    Path first = Fixtures.write(folder.resolve("first.cl"), "#include \"é.h\"\n#line 1\nint g();");
    Path second =
        Fixtures.write(folder.resolve("a b/second.cl"), "#line 2\nint h(void) {\n return two; }\n");
    Program program =
        BuildOptions.parse("-I \"my headers\"", folder).toProgram(List.of(first, second));
    assertThat(Fixtures.places(build(program, device).diagnostics()))
        .containsExactly("é.h:1 error one", "second.cl:3 error two");
  }

  @Test
  void putsAnUnclosedBraceAtTheFilesEnd() throws Exception {
    Path file = Fixtures.write(folder.resolve("a.cl"), "kernel void k(void) {\n  int a;\n\n");
    assertThat(Fixtures.places(build(Program.of(file), "pocl").diagnostics()))
        .containsExactly("a.cl:2 error ;");
  }

  @Test
  void passesTheDefaultVersion() throws Exception {
    Path file =
        Fixtures.write(folder.resolve("a.cl"), "#if __OPENCL_C_VERSION__ != 120\n#error\n#endif\n");
    assertThat(build(Program.of(file), "pocl").succeeded()).isTrue();
  }

  @Test
  void namesTheCodeOfABadOption() throws Exception {
    Path file = Fixtures.write(folder.resolve("a.cl"), "kernel void k(void) {}");
    Settings options = BuildOptions.parse("-cl-no-such-option", folder);
    assertThat(build(options.toProgram(List.of(file)), "pocl").diagnostics())
        .singleElement()
        .extracting(Diagnostic::message)
        .asString()
        .contains("CL_INVALID_BUILD_OPTIONS", "-cl-no-such-option");
  }

  @Test
  void everyFailureLeavesAnErrorAndNoSuccessDoes() throws Exception {
    Device device = Fixtures.device("pocl");
    DriverInput input = Fixtures.input(SOURCES.resolve("ok-atomics.cl"));
    for (BuildResult result :
        List.of(
            finished(-11, ""),
            finished(-11, "something new"),
            finished(-6, "input.cl:3:1: warning: only this"),
            new BuildResult.Crashed("signal 11", ""),
            new BuildResult.TimedOut(Duration.ofMinutes(10)),
            new BuildResult.OverMemoryLimit(1 << 30))) {
      assertThat(input.diagnose(device, result))
          .anyMatch(each -> each.isError() && each.message().startsWith(result.message()));
    }
    assertThat(input.diagnose(device, finished(0, "error: harmless")))
        .noneMatch(Diagnostic::isError);
  }

  @Test
  void mergesTwoDriversAndTheLiveCheck() throws Exception {
    Program program = Program.of(SOURCES.resolve("include-and-macro.cl"));
    List<Diagnostic> own = new Frontend(Sources.disk()).analyze(program).diagnostics();
    List<List<Diagnostic>> reported =
        List.of(build(program, "pocl").diagnostics(), build(program, "oclgrind").diagnostics());
    for (List<Diagnostic> live : List.of(own, List.<Diagnostic>of())) {
      assertThat(DiagnosticMerger.merge(live, reported))
          .filteredOn(Diagnostic::isError)
          .hasSize(3)
          .allMatch(each -> each.devices().size() == 2)
          .allMatch(each -> DiagnosticMerger.isKilnsOwn(each) == !live.isEmpty());
    }
  }

  @Test
  void reportsEachKernel() throws Exception {
    Path file =
        Fixtures.write(
            folder.resolve("a.cl"),
            """
            __attribute__((reqd_work_group_size(8, 2, 1))) kernel void tile(global int *out) {
              local int part[256];
              part[get_local_id(0)] = 1;
              barrier(CLK_LOCAL_MEM_FENCE);
              out[0] = part[out[1]];
            }
            """);
    KernelReport row = build(Program.of(file), "pocl").report().get(0);
    assertThat(KernelReport.COLUMNS.stream().map(column -> column.cell().apply(row)))
        .contains("tile", "8 x 2 x 1", "1 KiB");
    assertThat(row.compileTime()).isPositive();
    assertThat(row.compilerMemoryBytes()).isPositive();
  }

  private static BuildResult finished(int status, String log) {
    return new BuildResult.Finished(status, log, 0, Duration.ZERO, 0, List.of(), new byte[0]);
  }

  private DeviceBuild build(Program program, String device) throws Exception {
    return new ProgramBuilder(Devices.shared(), new BuildCache(folder.resolve(".cache"), 1 << 20))
        .build(
            DriverInput.read(program, Sources.disk()),
            Fixtures.device(device),
            false,
            Cancellation.NEVER);
  }
}

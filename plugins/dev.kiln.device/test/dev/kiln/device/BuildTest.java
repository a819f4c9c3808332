package dev.kiln.device;

import static dev.kiln.device.Plans.NEVER;
import static dev.kiln.device.Plans.named;
import static dev.kiln.device.Plans.pocl;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.device.plan.RunPlan;
import dev.kiln.device.plan.RunResult;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildTest {
  private static BuildResult.Finished build(Device device, ProgramCode code, boolean binary) {
    BuildResult result = Devices.shared().build(device, BuildRequest.of(code, binary), NEVER);
    assertThat(result).isInstanceOf(BuildResult.Finished.class);
    return (BuildResult.Finished) result;
  }

  @ParameterizedTest
  @ValueSource(strings = {"Portable", "oclgrind"})
  void reportsEachKernel(String device) throws Exception {
    BuildResult.Finished built =
        build(
            named(device),
            ProgramCode.Source.of(
                """
        __attribute__((reqd_work_group_size(8, 2, 1)))
        kernel void tiled(global int *a) {
          local int tile[100];
          tile[a[0]] = 1; barrier(CLK_LOCAL_MEM_FENCE); a[1] = tile[a[2]];
        }
        kernel void plain(global int *a, int b) { a[0] = b; }
        """),
            false);
    assertThat(built.succeeded()).as(built.log()).isTrue();
    assertThat(built.compileTime()).isPositive();
    assertThat(built.peakMemoryBytes()).isPositive();
    Map<String, KernelInfo> kernels =
        built.kernels().stream().collect(Collectors.toMap(KernelInfo::name, kernel -> kernel));
    assertThat(kernels.get("tiled").requiredSize()).containsExactly(8L, 2L, 1L);
    assertThat(kernels.get("tiled").localMemoryBytes()).isEqualTo(400);
    assertThat(kernels.get("plain").requiredSize()).isEmpty();
    assertThat(kernels.get("plain").argumentCount()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Portable", "oclgrind"})
  void logsNameTheOriginalFilesWhichNeedNotExist(String device) throws Exception {
    Map<Path, String> files =
        Map.of(
            Path.of("/no such/prøject/main.cl"),
                "#include \"sub dir/a.h\"\n#include <b.h>\n#include \"../host.h\"\nint m = in_main;\n",
            Path.of("/no such/prøject/sub dir/a.h"), "\ufeff// é\nconstant int a = in_a;\n",
            Path.of("/no such/lib $1/b.h"), "#include \"../c.h\"\nconstant int b = in_b;\n",
            Path.of("/no such/c.h"), "#define HOST \"ide.h\"\n#include HOST\n");
    BuildResult.Finished built =
        build(
            named(device),
            new ProgramCode.Source(
                "#include \"/no such/prøject/main.cl\"\n",
                files,
                List.of(Path.of("/no such/lib $1")),
                Map.of(),
                List.of(),
                List.of("../host.h", "ide.h")),
            false);
    assertThat(built.message()).contains("CL_BUILD_PROGRAM_FAILURE (-11)");
    assertThat(built.log())
        .containsPattern("(?m)(^| )/no such/prøject/sub dir/a.h:2:18")
        .contains("/no such/lib $1/b.h:2:18", "/no such/prøject/main.cl:4:")
        .doesNotContain("not found")
        .doesNotContainPattern("kiln-\\p{XDigit}{24}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Portable", "oclgrind"})
  void anyDefineReachesTheDriver(String device) throws Exception {
    Map<String, String> defines =
        Map.of(
            "N",
            "3",
            "TYPE",
            "unsigned int",
            "TEXT",
            "\"a \\\"b\\\" é\"",
            "TWICE(x)",
            "(2 * (x))",
            "EMPTY",
            "");
    String text = "kernel void k() { EMPTY TYPE n = TWICE(N); printf(\"%s %u\", TEXT, n); }";
    ProgramCode code =
        new ProgramCode.Source(text, Map.of(), List.of(), defines, List.of(), List.of());
    RunResult result =
        Plans.run(
            named(device),
            Plans.plan(code, List.of(), 0, Duration.ofMinutes(1), Plans.launch("k", 1)));
    assertThat(result.printed()).isEqualTo("a \"b\" é 6");
    BuildResult.Finished broken =
        build(
            named(device),
            new ProgramCode.Source("\nwrong", Map.of(), List.of(), defines, List.of(), List.of()),
            false);
    assertThat(broken.log()).contains(":" + (2 + broken.lineShift()) + ":1");
  }

  @Test
  void aFolderMayHaveANameThatNoIncludeCanSpell() throws Exception {
    Map<Path, String> files =
        Map.of(
            Path.of("/a \"b\" ??/main.cl"),
            "#include \"x.h\"",
            Path.of("/a \"b\" ??/x.h"),
            "wrong");
    ProgramCode code =
        new ProgramCode.Source(
            "#include \"/a \"b\" ??/main.cl\"", files, List.of(), Map.of(), List.of(), List.of());
    assertThat(build(pocl(), code, false).log()).contains(" /a \"b\" ??/x.h:1:1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Portable", "oclgrind"})
  void anUndefinedFunctionFailsTheBuildByName(String device) throws Exception {
    BuildResult.Finished built =
        build(
            named(device),
            ProgramCode.Source.of(
                "int absent(int); kernel void k(global int *a) { *a = absent(1); }"),
            false);
    assertThat(built.succeeded()).isFalse();
    assertThat(built.log()).contains("absent");
  }

  @Test
  void aKernelMayHaveABuiltinsName() throws Exception {
    assertThat(
            Plans.run(
                    pocl(),
                    Plans.plan(
                        "kernel void all() { printf(\"here\"); }",
                        List.of(),
                        Plans.launch("all", 1)))
                .printed())
        .isEqualTo("here");
  }

  @Test
  void aChangedHeaderIsSeen() throws Exception {
    for (String value : List.of("1", "2")) {
      ProgramCode code =
          new ProgramCode.Source(
              "#include \"v.h\"\nkernel void k() { printf(\"%d\", V); }",
              Map.of(Path.of("/p/v.h"), "#define V " + value),
              List.of(Path.of("/p")),
              Map.of(),
              List.of(),
              List.of());
      assertThat(
              Plans.run(
                      pocl(),
                      Plans.plan(code, List.of(), 0, Duration.ofMinutes(1), Plans.launch("k", 1)))
                  .printed())
          .isEqualTo(value);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Portable", "oclgrind"})
  void aBinaryRuns(String device) throws Exception {
    byte[] binary =
        build(named(device), ProgramCode.Source.of("kernel void k() { printf(\"hello\"); }"), true)
            .binary();
    RunPlan plan =
        Plans.plan(
            new ProgramCode.Binary(binary),
            List.of(),
            0,
            Duration.ofMinutes(1),
            Plans.launch("k", 1));
    assertThat(Plans.run(named(device), plan).printed()).isEqualTo("hello");
  }

  @Test
  void oddRequestsGetTheDriversAnswer() throws Exception {
    assertThat(build(pocl(), ProgramCode.Source.of(""), false).succeeded()).isTrue();
    assertThat(build(pocl(), new ProgramCode.Binary(new byte[100]), false).message())
        .contains("CL_INVALID_BINARY");
    assertThat(
            build(
                    pocl(),
                    new ProgramCode.Source(
                        "", Map.of(), List.of(), Map.of(), List.of("-no-such"), List.of()),
                    false)
                .status())
        .isEqualTo(-43);
  }
}

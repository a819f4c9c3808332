package dev.kiln.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kiln.build.DriverInput;
import dev.kiln.device.BuildRequest;
import dev.kiln.device.BuildResult;
import dev.kiln.device.Devices;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Sources;
import dev.kiln.project.Settings;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.Cells;
import dev.kiln.run.data.DataArray;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class RunnerTest extends RunCase {
  private static final String STORE =
      """
      kernel void store(global int *out, long shift, int spin) {
        while (((volatile global int *)out)[0] != 12345 && spin) {}
        out[get_global_id(0) + shift] = get_global_id(0);
        if (get_global_id(0) == 1) printf("shift %d\\n", (int)shift);
      }
      """;

  private RunFile store(String arguments, String rest) {
    return runFile(
        STORE,
        "[buffers.out]\ncount = 100\n[[step]]\nkernel = 'store'\nargs = ['out', "
            + arguments
            + "]\n"
            + rest);
  }

  @Test
  void passesTheThreeRunsThatDefineTheFormat() throws IOException {
    assertThat(assertPasses(fixture("particles")).array("p").orElseThrow().text(3))
        .isEqualTo("(2, 3, 1, 9.5, 3)");
    assertThat(assertPasses(fixture("blur")).expectations()).hasSize(1);
    assertThat(assertPasses(fixture("reduce")).results().timings().steps().get(0).launches())
        .isEqualTo(3);
  }

  @Test
  void takesResultsAndPrintsFromTheFirstPassAndTimesTheRest() {
    RunReport report =
        assertPasses(store("0, 0", "global = 100\n[timing]\nwarm_up = 1\nrepeat = 3"));
    assertThat(report.printed()).isEqualTo("shift 0\n");
    assertThat(report.results().timings().total().count()).isEqualTo(3);
  }

  @Test
  void saysWhereAResultIsWrongAndThatItWasNeverWritten() {
    RunReport report = run(store("0, 0", "global = 98\n[[expect]]\nof = 'out'\nvalue = 'i'"));
    assertThat(report.status()).isEqualTo(RunStatus.WRONG);
    assertThat(report.message()).contains("2 of 100", "out[98]", "expected 98", "never written");
    assertThat(report.diagnostics().get(0).span().text()).isEqualTo("'out'");
  }

  @Test
  void explainsEachFailureAndThenRunsAgain() {
    assertThat(run(store("1, 0", "global = 100")).message()).contains("'out'");
    assertThat(run(store("0, 0", "global = 100\nlocal = 64")).message())
        .contains("global 100 is not a multiple of local 64");
    RunReport crash = run(store("'1L << 44', 0", "global = 100"));
    assertThat(crash.status()).isEqualTo(RunStatus.CRASHED);
    assertThat(crash.message()).contains("store");
    assertThat(run(store("0, 1", "global = 100\n[timing]\ntimeout = 0.5")).status())
        .isEqualTo(RunStatus.TIMED_OUT);
    assertPasses(store("0, 0", "global = 100"));
  }

  @Test
  void stopsAKernelThatNeverEnds() {
    long end = System.nanoTime() + 1_000_000_000L;
    try (RunReport report =
        RUNNER.run(
            RunRequest.of(store("0, 1", "global = 100"), device("pocl")),
            () -> System.nanoTime() > end)) {
      assertThat(report.status()).isEqualTo(RunStatus.CANCELLED);
    }
  }

  @Test
  void reportsAKernelsErrorOnItsLine() {
    RunReport report =
        run(runFile("kernel void k() {\n  missing = 1;\n}", "[[step]]\nkernel = 'k'\nglobal = 1"));
    assertThat(report.status()).isEqualTo(RunStatus.BUILD_FAILED);
    assertThat(report.diagnostics())
        .singleElement()
        .satisfies(error -> assertThat(error.span().text()).isEqualTo("missing"));
  }

  @Test
  void refusesABufferThatTheDeviceCannotHoldBeforeGeneratingIt() {
    RunFile file =
        runFile(
            STORE,
            "[buffers]\nout = { count = '1L << 39', generate = 'i' }\n[[step]]\nkernel = 'store'\nglobal = 1\nargs = ['out', 0, 0]");
    assertThat(run(file).message())
        .contains(
            "2199023255552 bytes", Long.toString(device("pocl").limits().maxAllocationBytes()));
  }

  @Test
  void aBufferOverTwoGibibytesIsReadAndComesBack() throws IOException {
    long bytes = (1L << 31) + 64;
    assumeTrue(device("pocl").limits().maxAllocationBytes() > bytes);
    try (RandomAccessFile sparse = new RandomAccessFile(folder.resolve("big.raw").toFile(), "rw")) {
      sparse.seek(bytes - 1);
      sparse.write(41);
    }
    assertPasses(
        runFile(
            "kernel void bump(global uchar *big) { big[get_global_id(0)]++; }",
            """
            [buffers]
            big.file = "big.raw"
            [[step]]
            kernel = "bump"
            global = 1
            offset = "big.count - 1"
            args = ["big"]
            [[expect]]
            of = "big[(1L << 31) + 63]"
            value = 42
            """));
  }

  @Test
  void oclgrindFindsTheRaceThatPoclHides() throws IOException {
    RunRequest request =
        RunRequest.of(fixture("reduce"), device("oclgrind"))
            .withOverrides(Map.of("N", new Value.Whole(256)))
            .withOptions(Settings.ofDefines(Map.of("FORGET_BARRIER", "1")));
    RunReport report = run(request);
    assertThat(report.status()).isEqualTo(RunStatus.WRONG);
    assertThat(
            report.diagnostics().stream()
                .filter(found -> found.id().equals("data-race"))
                .map(race -> race.span().line()))
        .containsExactly(6, 12);
  }

  @Test
  void oclgrindsOtherReportsLandOnTheirLines() {
    String kernel =
        """
        kernel void k(global int *out, global const int *unset) {
          out[4 + get_global_id(0)] = 1;
          out[get_global_id(0)] = unset[0];
          if (get_local_id(0) == 1) barrier(CLK_LOCAL_MEM_FENCE);
        }
        """;
    RunFile file =
        runFile(
            kernel,
            "[buffers]\nout.count = 4\nunset.count = 1\n[[step]]\nkernel = 'k'\nglobal = 4\nlocal = 4\nargs = ['out', 'unset']");
    assertThat(
            run(RunRequest.of(file, device("oclgrind"))).diagnostics().stream()
                .map(found -> found.span().line() + " " + found.id()))
        .containsExactly("2 invalid-access", "3 uninitialized-value", "4 work-group-divergence");
  }

  @Test
  void oclgrindPassesRightKernelsThatUseVectorsAndImages() throws IOException {
    for (String example : List.of("wave/wave:GRID", "volume/volume:SIDE")) {
      String[] parts = example.split(":");
      RunRequest request =
          RunRequest.of(
              read(Path.of("../../kernels", parts[0] + RunFile.SUFFIX)), device("oclgrind"));
      RunReport report = run(request.withOverrides(Map.of(parts[1], new Value.Whole(6))));
      assertThat(report.status()).as(report.message()).isEqualTo(RunStatus.PASSED);
    }
  }

  @Test
  void runsABinary() throws IOException {
    RunFile file = store("0, 0", "global = 100\n[[expect]]\nof = 'out'\nvalue = 'i'");
    DriverInput input =
        DriverInput.read(
            RUNNER.analyze(file, Cancellation.NEVER).orElseThrow().program(), Sources.disk());
    BuildResult built =
        Devices.shared()
            .build(device("pocl"), BuildRequest.of(input.code(device("pocl")), true), () -> false);
    RunFile withBinary =
        RunFile.of(
            file.source().path(),
            file.document().with(List.of("program", "binary"), new Value.Text("k.bin")));
    Files.write(folder.resolve("k.bin"), ((BuildResult.Finished) built).binary());
    assertPasses(withBinary);
    Files.writeString(folder.resolve("k.bin"), "no binary at all");
    assertThat(run(withBinary).diagnostics())
        .singleElement()
        .satisfies(error -> assertThat(error.id()).isEqualTo("bad-binary"));
  }

  @Test
  void aFailedRunLeavesTheOldSaveAndNoOtherFile() throws IOException {
    Files.writeString(folder.resolve("out.raw"), "old");
    String tables =
        "[buffers]\nout = { count = 100, save = 'out.raw' }\n[[step]]\nkernel = 'store'\nglobal = 100\nargs = ['out', %d, 0]";
    run(runFile(STORE, tables.formatted(1)));
    assertThat(folder.resolve("out.raw")).hasContent("old");
    assertThat(folder.toFile().list()).hasSize(2);
    assertPasses(runFile(STORE, tables.formatted(0))).close();
    assertThat(folder.resolve("out.raw")).hasSize(400);
  }

  @Test
  void closingAReportDeletesItsFiles() {
    RunReport report = assertPasses(store("0, 0", "global = 100"));
    DataArray out = report.array("out").orElseThrow();
    Path file = ((Cells.Stored) out.cells()).file().path();
    assertThat(file).exists();
    report.close();
    assertThat(file).doesNotExist();
    assertThatThrownBy(() -> out.get(0, 0)).isInstanceOf(CancellationException.class);
  }

  @Test
  void anAcceptedResultBecomesTheExpectedOne() throws IOException {
    RunFile file =
        store("0, 0", "global = 100\n[[expect]] # kept\nof = 'out'\nvalue = 1\nabs = 0.5\n");
    DataArray out = run(file).expectations().get(0).actual();
    String text = Accepting.accept(file, out, Accepting.suggestedFile(file, out));
    assertThat(text)
        .contains("# kept", "abs = 0.5", "file = \"test-out-expected.npy\"")
        .doesNotContain("value");
    assertPasses(RunFile.read(new SourceFile(file.source().path(), text)));
  }
}

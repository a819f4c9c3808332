package dev.kiln.device;

import static dev.kiln.device.Plans.NEVER;
import static dev.kiln.device.Plans.at;
import static dev.kiln.device.Plans.bytes;
import static dev.kiln.device.Plans.completed;
import static dev.kiln.device.Plans.ints;
import static dev.kiln.device.Plans.launch;
import static dev.kiln.device.Plans.memory;
import static dev.kiln.device.Plans.named;
import static dev.kiln.device.Plans.plan;
import static dev.kiln.device.Plans.pocl;
import static dev.kiln.device.Plans.poisoned;
import static dev.kiln.device.Plans.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kiln.device.plan.Argument;
import dev.kiln.device.plan.Contents;
import dev.kiln.device.plan.FilePosition;
import dev.kiln.device.plan.Launch;
import dev.kiln.device.plan.Memory;
import dev.kiln.device.plan.Outcome;
import dev.kiln.device.plan.Repeats;
import dev.kiln.device.plan.RunPlan;
import dev.kiln.device.plan.RunResult;
import dev.kiln.device.plan.Shape;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"Portable", "oclgrind"})
  void resultsAndPrintfComeFromTheFirstPassOfEachRun(String device) throws Exception {
    Path out = folder.resolve("out");
    String source =
        "kernel void add(global int *a, int n) { a[get_global_id(0)] += n; if (get_global_id(0) == 0) printf(\"%d;\", a[0]); }";
    Launch add = launch("add", 3, memory(0), new Argument.Value(bytes(10)));
    for (int round = 0; round < 2; round++) {
      RunResult result =
          run(
              named(device),
              plan(
                  ProgramCode.Source.of(source),
                  List.of(ints("a", out, 1, 2, 3)),
                  4,
                  Duration.ofMinutes(1),
                  add,
                  add));
      assertThat(completed(result).repeats())
          .hasSize(4)
          .allMatch(pass -> pass.launchNanos().length == 2 && pass.kernelNanos() > 0);
      assertThat(result.printed()).isEqualTo("11;21;");
      assertThat(result.driverOutput()).isEmpty();
      assertThat(out).hasBinaryContent(bytes(21, 22, 23));
    }
  }

  @Test
  void aRunSeesNothingOfTheOneBefore() throws Exception {
    String source =
        "kernel void k(global int *a, global int *b) { printf(\"%x %x\", a[1], b[1]); a[1] = b[1] = 9; }";
    Launch launch = launch("k", 1, memory(0), memory(1));
    List<Memory> first = List.of(ints("a", null, 1, 2), poisoned("b", null, 8));
    List<Memory> second = List.of(poisoned("a", null, 8), ints("b", null, 3, 4));

    assertThat(run(pocl(), plan(source, first, launch)).printed()).isEqualTo("2 fffafffa");
    assertThat(run(pocl(), plan(source, second, launch)).printed()).isEqualTo("fffafffa 4");
  }

  @Test
  void aCutoffEndsTheRepeats() throws Exception {
    long none = Long.MAX_VALUE;
    assertThat(timedPasses(new Repeats(0, 5, List.of(-1L)))).isZero();
    assertThat(timedPasses(new Repeats(1, 5, List.of(none, none, none, -1L)))).isEqualTo(2);
    assertThat(timedPasses(new Repeats(1, 5, List.of(none)))).isEqualTo(5);
  }

  private static int timedPasses(Repeats repeats) throws DeviceException {
    RunPlan plan =
        new RunPlan(
            ProgramCode.Source.of("kernel void k() {}"),
            List.of(),
            List.of(launch("k", 1)),
            repeats,
            Duration.ofMinutes(1),
            Map.of());
    return completed(run(pocl(), plan)).repeats().size();
  }

  @Test
  void inputsAreRestoredBeforeEachRepeat() throws Exception {
    String source = "kernel void once(volatile global int *a) { while (a[0] != 1) {} a[0] = 2; }";
    RunPlan plan =
        new RunPlan(
            ProgramCode.Source.of(source),
            List.of(ints("a", null, 1)),
            List.of(launch("once", 1, memory(0))),
            Repeats.of(2, 5),
            Duration.ofSeconds(30),
            Map.of());
    assertThat(completed(run(pocl(), plan)).repeats()).hasSize(5);
  }

  @ParameterizedTest
  @CsvSource({"0, true", "299999, true", "-1, false"})
  void repeatsUploadOnlyDataThatTheKernelsChanged(int changed, boolean isUploaded)
      throws Exception {
    String source =
        "kernel void k(global int *a, global int *b) { if (%d >= 0) a[%<d]++; b[0] = 1; }"
            .formatted(changed);
    Path data = Files.write(folder.resolve("data"), bytes(IntStream.range(0, 300_000).toArray()));
    List<Memory> memories =
        List.of(
            new Memory("a", new Shape.Buffer(1_200_000), new Contents.FromFile(at(data)), null),
            poisoned("b", null, 4));
    RunPlan plan =
        plan(
            ProgramCode.Source.of(source),
            memories,
            2,
            Duration.ofMinutes(1),
            launch("k", 1, memory(0), memory(1)));
    assertThat(completed(run(pocl(), plan)).repeats())
        .hasSize(2)
        .allMatch(pass -> pass.uploadNanos() > 0 == isUploaded);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Portable", "oclgrind"})
  void passesLocalNullOffsetAndTheRequiredSize(String device) throws Exception {
    Path out = folder.resolve("out");
    String source =
        """
        __attribute__((reqd_work_group_size(2, 1, 1)))
        kernel void k(global int *out, local int *shared, global int *nothing) {
          shared[get_local_id(0)] = get_global_id(0);
          barrier(CLK_LOCAL_MEM_FENCE);
          out[get_global_id(0) - 10] = nothing ? -1 : shared[1 - get_local_id(0)];
        }
        """;
    Launch launch =
        new Launch(
            "k",
            List.of(4L),
            List.of(),
            List.of(10L),
            List.of(memory(0), new Argument.Local(8), new Argument.Null()));
    completed(run(named(device), plan(source, List.of(poisoned("out", out, 16)), launch)));
    assertThat(out).hasBinaryContent(bytes(11, 10, 13, 12));
  }

  @Test
  void unwrittenElementsShowThePoison() throws Exception {
    Path out = folder.resolve("out");
    completed(
        run(
            pocl(),
            plan(
                "kernel void k(global int *a) { a[0] = 1; }",
                List.of(poisoned("a", out, 8)),
                launch("k", 1, memory(0)))));
    assertThat(out).hasBinaryContent(bytes(1, 0xFFFAFFFA));
  }

  @ParameterizedTest
  @CsvSource({
    "b[4] = 0, past the end, 16",
    "b[4] *= 2, past the end, 16",
    "b[5] = a[5], past the end, 20",
    "b[-1] = 0, before the start, -1"
  })
  void aWriteJustOutsideNamesTheKernelAndBuffer(String statement, String side, long offset)
      throws Exception {
    String source = "kernel void stray(global float *a, global float *b) { " + statement + "; }";
    Outcome outcome =
        run(
                pocl(),
                plan(
                    source,
                    List.of(poisoned("a", null, 16), poisoned("b", null, 16)),
                    launch("stray", 1, memory(0), memory(1))))
            .outcome();
    assertThat(outcome.message()).contains("stray", side, "'b'");
    assertThat(((Outcome.OutOfBounds) outcome).byteOffset()).isBetween(offset, offset + 3);
  }

  @Test
  void aRefusedLaunchIsExplainedWithItsNumbers() throws Exception {
    String source =
        """
        kernel void k(local int *a) { a[0] = 1; }
        __attribute__((reqd_work_group_size(8, 1, 1))) kernel void fixed(local int *a) {}
        """;
    assertThat(refusal(source, "k", 100, 64, 4))
        .contains("CL_INVALID_WORK_GROUP_SIZE (-54): global 100 is not a multiple of local 64");
    assertThat(refusal(source, "k", 1 << 20, 1 << 20, 4))
        .contains(
            "local 1048576 is over the device's work-group limit of "
                + pocl().limits().maxWorkGroupSize());
    assertThat(refusal(source, "fixed", 16, 16, 4)).contains("local 16 is not the 8 x 1 x 1");
    assertThat(refusal(source, "k", 1, 1, 1 << 30)).contains("1073741824 bytes of local memory");
    assertThat(refusal(source, "absent", 1, 1, 4)).contains("the program has only", "fixed");
    assertThat(run(pocl(), plan(source, List.of(), launch("k", 1))).outcome().message())
        .contains("takes 1 arguments and got 0");
    assertThat(
            run(pocl(), plan(source, List.of(poisoned("vast", null, 1L << 50))))
                .outcome()
                .message())
        .contains("'vast'", "largest allocation");
  }

  private static String refusal(
      String source, String kernel, long global, long local, long localBytes) throws Exception {
    Launch launch =
        new Launch(
            kernel,
            List.of(global),
            List.of(local),
            List.of(),
            List.of(new Argument.Local(localBytes)));
    return ((Outcome.Refused) run(pocl(), plan(source, List.of(), launch)).outcome()).message();
  }

  @ParameterizedTest
  @CsvSource({
    "IMAGE_1D,9,1,1,1",
    "IMAGE_1D_BUFFER,9,1,1,1",
    "IMAGE_1D_ARRAY,9,1,1,3",
    "IMAGE_2D,1500,1000,1,1",
    "IMAGE_2D_ARRAY,1100,1000,1,2",
    "IMAGE_3D,130,100,101,1"
  })
  void imagesOfEveryKindTravelWhole(
      Shape.ImageKind kind, long width, long height, long depth, long layers) throws Exception {
    Shape.Image shape = new Shape.Image(kind, width, height, depth, layers, 0x10B5, 0x10DC, 16);
    byte[] data = new byte[(int) shape.bytes()];
    new Random(1).nextBytes(data);
    Path in = Files.write(folder.resolve("in"), data);
    Path out = folder.resolve("out");
    completed(
        run(
            pocl(),
            plan(
                "kernel void k() {}",
                List.of(new Memory("image", shape, new Contents.FromFile(at(in)), at(out))))));
    assertThat(Files.mismatch(in, out)).isEqualTo(-1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Portable", "oclgrind"})
  void aSamplerArgumentDecidesAddressing(String device) throws Exception {
    Path out = folder.resolve("out");
    String source =
        "kernel void k(read_only image2d_t in, sampler_t s, global uint4 *out) { *out = read_imageui(in, s, (int2)(9, 0)); }";
    Memory image =
        new Memory(
            "in",
            new Shape.Image(Shape.ImageKind.IMAGE_2D, 2, 1, 1, 1, 0x10B5, 0x10DC, 16),
            new Contents.Repeated(bytes(1, 2, 3, 4, 5, 6, 7, 8)),
            null);
    Argument sampler = new Argument.Sampler(false, Argument.Addressing.CLAMP_TO_EDGE, false);
    completed(
        run(
            named(device),
            plan(
                source,
                List.of(image, poisoned("out", out, 16)),
                launch("k", 1, memory(0), sampler, memory(1)))));
    assertThat(out).hasBinaryContent(bytes(5, 6, 7, 8));
  }

  @Test
  void dataKeepsItsOffsetsAndAShortFileIsAnError() throws Exception {
    Path in = Files.write(folder.resolve("in"), bytes(9, 1, 2));
    Path out = Files.write(folder.resolve("out"), bytes(7));
    Contents data = new Contents.FromFile(new FilePosition(in, 4));
    completed(
        run(
            pocl(),
            plan(
                "kernel void k() {}",
                List.of(new Memory("a", new Shape.Buffer(8), data, new FilePosition(out, 4))))));
    assertThat(out).hasBinaryContent(bytes(7, 1, 2));
    assertThat(
            run(
                    pocl(),
                    plan(
                        "kernel void k() {}",
                        List.of(new Memory("a", new Shape.Buffer(12), data, null))))
                .outcome()
                .message())
        .contains("ends at byte 12");
  }

  @Test
  void aBufferOverTwoGibibytesIsFilledToItsEnd() throws Exception {
    long count = (1L << 29) + 1000;
    assumeTrue(pocl().limits().maxAllocationBytes() > 4 * count);
    Memory large =
        new Memory("a", new Shape.Buffer(4 * count), new Contents.Repeated(bytes(0, 1, 2)), null);
    RunResult result =
        run(
            pocl(),
            plan(
                "kernel void k(global int *a) { printf(\"%d\", a[" + (count - 1) + "L]); }",
                List.of(large),
                launch("k", 1, memory(0))));
    assertThat(result.printed()).as("%s", result).isEqualTo(String.valueOf((count - 1) % 3));
  }

  @Test
  void theEnvironmentReachesTheDriver() throws Exception {
    RunPlan plan =
        new RunPlan(
            ProgramCode.Source.of("kernel void k() { printf(\"%d\", EXTRA); }"),
            List.of(),
            List.of(launch("k", 1)),
            Repeats.NONE,
            Duration.ofMinutes(1),
            Map.of("POCL_EXTRA_BUILD_FLAGS", "-DEXTRA=42"));
    assertThat(run(pocl(), plan).printed()).isEqualTo("42");
  }

  @Test
  void oclgrindReportsRacesOnEveryRunAndNamesTheOriginalFile() throws Exception {
    ProgramCode code =
        new ProgramCode.Source(
            "#include \"/my project/race.cl\"",
            Map.of(
                Path.of("/my project/race.cl"),
                "kernel void k(global int *a) {\n  a[get_global_id(0) / 2] = get_global_id(0);\n}"),
            List.of(),
            Map.of(),
            List.of(),
            List.of());
    for (int round = 0; round < 2; round++) {
      RunResult result =
          run(
              named("oclgrind"),
              plan(
                  code,
                  List.of(poisoned("a", null, 8000)),
                  0,
                  Duration.ofMinutes(1),
                  launch("k", 4000, memory(0))));
      assertThat(result.driverOutput())
          .contains("data race", "At line 2", "of /my project/race.cl");
    }
  }

  @Test
  void oclgrindIsNotBlindedByGuardsPoisonOrEarlierRuns() throws Exception {
    completed(
        run(
            named("oclgrind"),
            plan(
                "kernel void k(global int *a, global int *b) { *a = *b; }",
                List.of(ints("a", null, 1), ints("b", null, 1)),
                launch("k", 1, memory(0), memory(1)))));
    String source = "kernel void k(global int *a, global int *b) { b[0] = a[0]; b[1] = 1; }";
    RunResult result =
        run(
            named("oclgrind"),
            plan(
                source,
                List.of(poisoned("a", null, 4), poisoned("b", null, 4)),
                launch("k", 1, memory(0), memory(1))));
    assertThat(result.driverOutput()).contains("Uninitialized value", "Invalid write");
  }

  @Test
  void measuresThroughput() throws Exception {
    Throughput measured = Devices.shared().measure(named("oclgrind"), NEVER);
    assertThat(
            List.of(
                measured.memoryBytes(),
                measured.uploadBytes(),
                measured.singleFlops(),
                measured.doubleFlops()))
        .allMatch(rate -> rate > 0);
  }
}

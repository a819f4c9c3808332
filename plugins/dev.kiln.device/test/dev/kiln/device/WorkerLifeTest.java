package dev.kiln.device;

import static dev.kiln.device.Plans.ENDLESS;
import static dev.kiln.device.Plans.NEVER;
import static dev.kiln.device.Plans.completed;
import static dev.kiln.device.Plans.endless;
import static dev.kiln.device.Plans.eventually;
import static dev.kiln.device.Plans.folderOf;
import static dev.kiln.device.Plans.ints;
import static dev.kiln.device.Plans.isGone;
import static dev.kiln.device.Plans.launch;
import static dev.kiln.device.Plans.memory;
import static dev.kiln.device.Plans.named;
import static dev.kiln.device.Plans.plan;
import static dev.kiln.device.Plans.pocl;
import static dev.kiln.device.Plans.run;
import static dev.kiln.device.Plans.workersUnder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.device.client.ClassPath;
import dev.kiln.device.plan.Outcome;
import dev.kiln.device.plan.RunResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Workers that really crash, hang and lose their client. */
class WorkerLifeTest {
  private static final String HELLO = "kernel void k() { printf(\"hello\"); }";

  /** The preprocessor doubles its work 40 times. */
  private static final String ENDLESS_BUILD =
      "#define A0 1+\n"
          + IntStream.range(1, 40)
              .mapToObj(i -> "#define A%d A%d A%d\n".formatted(i, i - 1, i - 1))
              .collect(Collectors.joining())
          + "#define SAME(x) x\nconstant int n = SAME(A39) 0;";

  @TempDir Path folder;

  private static void assertNextRunWorks() throws Exception {
    assertThat(run(pocl(), plan(HELLO, List.of(), launch("k", 1))).printed()).isEqualTo("hello");
  }

  private static BuildResult build(
      String source, Duration timeout, long memory, BooleanSupplier cancelled) throws Exception {
    return Devices.shared()
        .build(
            named("oclgrind"),
            new BuildRequest(ProgramCode.Source.of(source), false, timeout, memory),
            cancelled);
  }

  @Test
  void aCrashNamesItsKernelAndLeavesNothing() throws Exception {
    String source = HELLO + "kernel void wild(global int *a) { a[1L << 44] = 1; }";
    try (Devices devices = new Devices(System.getenv())) {
      Device device = pocl();
      List<ProcessHandle> before = workersUnder(ProcessHandle.current());
      completed(devices.run(device, plan(source, List.of()), NEVER));
      Path workerFolder =
          folderOf(
              workersUnder(ProcessHandle.current()).stream()
                  .filter(worker -> !before.contains(worker))
                  .findFirst()
                  .orElseThrow());
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(workerFolder)))
          .isEqualTo("rwx------");
      RunResult result =
          devices.run(
              pocl(),
              plan(
                  source,
                  List.of(ints("a", null, 0)),
                  launch("k", 1),
                  launch("wild", 1, memory(0))),
              NEVER);
      assertThat(result.outcome().message()).startsWith("Kernel wild crashed (SIGSEGV)");
      assertThat(result.printed()).isEqualTo("hello");
      assertThat(workerFolder).doesNotExist();
      completed(devices.run(pocl(), plan(source, List.of(), launch("k", 1)), NEVER));
    }
  }

  @Test
  void anEndlessKernelTimesOut() throws Exception {
    Outcome outcome = run(pocl(), endless(Duration.ofMillis(500))).outcome();
    assertThat(outcome).isInstanceOf(Outcome.TimedOut.class);
    assertThat(outcome.message()).contains("spin", "0.5 s");
    assertNextRunWorks();
  }

  @Test
  void anEndlessKernelCanBeCancelled() throws Exception {
    completed(run(pocl(), plan(ENDLESS, List.of())));
    long start = System.nanoTime();
    Outcome outcome =
        Devices.shared()
            .run(
                pocl(),
                endless(Duration.ofHours(1)),
                () -> System.nanoTime() - start > 1_500_000_000)
            .outcome();
    assertThat(outcome).isEqualTo(new Outcome.Cancelled(0, "Kernel spin was cancelled."));
    assertNextRunWorks();
  }

  @Test
  void dividingByZeroDoesNotEndTheWorker() throws Exception {
    completed(
        run(
            pocl(),
            plan(
                "kernel void k(global int *a) { a[0] = 1 / a[0]; }",
                List.of(ints("a", null, 0)),
                launch("k", 1, memory(0)))));
  }

  @Test
  void aCompilerThatCrashesHangsOrGrowsIsReported() throws Exception {
    Duration patient = Duration.ofMinutes(2);
    assertThat(build("#pragma clang __debug crash\n", patient, 4L << 30, NEVER))
        .isInstanceOf(BuildResult.Crashed.class);
    assertThat(build(ENDLESS_BUILD, Duration.ofMillis(700), 4L << 30, NEVER))
        .isEqualTo(new BuildResult.TimedOut(Duration.ofMillis(700)));
    assertThat(build(ENDLESS_BUILD, patient, 300 << 20, NEVER))
        .isEqualTo(new BuildResult.OverMemoryLimit(300 << 20));
    assertThat(build(ENDLESS_BUILD, patient, 4L << 30, () -> true))
        .isEqualTo(new BuildResult.Cancelled());
    assertThat(build(HELLO, patient, 4L << 30, NEVER).message()).isEqualTo("The build succeeded.");
  }

  @Test
  void workersAreKeptButNotSharedBetweenBuildsAndRuns() throws Exception {
    Device device = pocl();
    List<ProcessHandle> before = workersUnder(ProcessHandle.current());
    try (Devices devices = new Devices(System.getenv())) {
      for (int round = 0; round < 2; round++) {
        devices.build(device, BuildRequest.of(ProgramCode.Source.of(HELLO), false), NEVER);
        completed(devices.run(device, plan(HELLO, List.of(), launch("k", 1)), NEVER));
      }
      assertThat(workersUnder(ProcessHandle.current()))
          .filteredOn(worker -> !before.contains(worker))
          .hasSize(2);
    }
    assertThat(before).containsAll(workersUnder(ProcessHandle.current()));
  }

  /** A client that stays in an endless kernel, and says when it has got there. */
  public static final class StuckClient {
    public static void main(String[] args) throws Exception {
      run(pocl(), plan(ENDLESS, List.of(ints("a", null, 7)), launch("spin", 1, memory(0))));
      long start = System.nanoTime();
      Devices.shared()
          .run(
              pocl(),
              endless(Duration.ofMinutes(2)),
              () -> {
                if (System.nanoTime() - start > 500_000_000) {
                  System.out.println("running");
                }
                return false;
              });
    }
  }

  @Test
  void aBusyWorkerEndsWhenItsClientIsKilled() throws Exception {
    Path temporary = Files.createDirectory(folder.resolve("a b"));
    String classPath =
        Stream.concat(
                ClassPath.ofWorker().stream().map(Path::toString),
                Stream.of(
                    Path.of(Plans.class.getProtectionDomain().getCodeSource().getLocation().toURI())
                        .toString()))
            .collect(Collectors.joining(":"));
    Process client =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-XX:-UsePerfData",
                "-Djava.io.tmpdir=" + temporary,
                "-cp",
                classPath,
                StuckClient.class.getName())
            .redirectErrorStream(true)
            .start();
    try {
      assertThat(client.inputReader().readLine()).isEqualTo("running");
      ProcessHandle worker = workersUnder(client.toHandle()).get(0);
      Path workerFolder = folderOf(worker);
      client.destroyForcibly();
      eventually("the worker is gone", () -> isGone(worker));
      assertThat(workerFolder).doesNotExist();
    } finally {
      client.destroyForcibly();
    }
  }
}

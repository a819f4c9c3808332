package dev.kiln.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.device.Device;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.execution.Turns;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SeveralDevicesTest extends RunCase {
  private RunFile increment() throws IOException {
    Files.writeString(folder.resolve("n.csv"), "41");
    return runFile(
        "kernel void increment(global int *n) { ++*n; }",
        """
        [params]
        N = 1
        [buffers]
        n = { file = "n.csv", save = "n.csv" }
        [[step]]
        kernel = "increment"
        global = "N"
        args = ["n"]
        """);
  }

  private static List<String> outcomes(RunRequest... requests) {
    List<RunReport> reports = RUNNER.runTogether(List.of(requests), Cancellation.NEVER);
    try {
      return reports.stream()
          .map(report -> report.array("n").map(n -> n.text(0)).orElse(report.status().name()))
          .toList();
    } finally {
      reports.forEach(RunReport::close);
    }
  }

  private static Device asGpu(Device cpu) {
    return new Device(
        cpu.id(),
        cpu.host(),
        cpu.platform(),
        cpu.name(),
        Device.Kind.GPU,
        cpu.vendor(),
        cpu.version(),
        cpu.driverVersion(),
        cpu.languageVersions(),
        cpu.features(),
        cpu.extensions(),
        cpu.limits(),
        cpu.properties(),
        cpu.address());
  }

  @Test
  void aGpuAndACpuWorkAtOnceOnTheSameInput() throws IOException {
    RunFile file = increment();
    Phaser both = new Phaser(2);
    Consumer<String> meet =
        stage -> {
          if (stage.startsWith("Running")) {
            both.arriveAndAwaitAdvance();
          }
        };
    assertThat(
            outcomes(
                RunRequest.of(file, device("pocl")).withProgress(meet),
                RunRequest.of(file, asGpu(device("pocl"))).withProgress(meet)))
        .containsExactly("42", "42");
    assertThat(folder.resolve("n.csv")).hasContent("42");
  }

  @Test
  void aRunThatCannotStartHoldsNoOtherUp() throws IOException {
    RunRequest request = RunRequest.of(increment(), device("pocl"));
    assertThat(outcomes(request.withOverrides(Map.of("N", new Value.Whole(0))), request))
        .containsExactly("BAD_RUN", "42");
    assertThat(folder.resolve("n.csv")).hasContent("41");
  }

  @Test
  void devicesOfOneProcessorTakeTurns() throws InterruptedException {
    Turns turns = new Turns(2);
    AtomicInteger working = new AtomicInteger();
    AtomicInteger most = new AtomicInteger();
    List<Thread> runs =
        Stream.of(device("pocl"), device("oclgrind"))
            .map(
                device ->
                    new Thread(
                        () ->
                            turns.take(
                                device,
                                () -> {
                                  most.accumulateAndGet(working.incrementAndGet(), Math::max);
                                  LockSupport.parkNanos(200_000_000);
                                  return working.decrementAndGet();
                                })))
            .toList();
    runs.forEach(Thread::start);
    for (Thread run : runs) {
      run.join();
    }
    assertThat(most).hasValue(1);
  }
}

package dev.kiln.device.remote;

import static dev.kiln.device.Plans.ENDLESS;
import static dev.kiln.device.Plans.NEVER;
import static dev.kiln.device.Plans.bytes;
import static dev.kiln.device.Plans.completed;
import static dev.kiln.device.Plans.endless;
import static dev.kiln.device.Plans.environmentWith;
import static dev.kiln.device.Plans.eventually;
import static dev.kiln.device.Plans.folderOf;
import static dev.kiln.device.Plans.launch;
import static dev.kiln.device.Plans.memory;
import static dev.kiln.device.Plans.plan;
import static dev.kiln.device.Plans.workersUnder;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.device.BuildRequest;
import dev.kiln.device.BuildResult;
import dev.kiln.device.Device;
import dev.kiln.device.DeviceException;
import dev.kiln.device.DeviceList;
import dev.kiln.device.Devices;
import dev.kiln.device.Plans;
import dev.kiln.device.ProgramCode;
import dev.kiln.device.plan.Contents;
import dev.kiln.device.plan.FilePosition;
import dev.kiln.device.plan.Memory;
import dev.kiln.device.plan.RunPlan;
import dev.kiln.device.plan.RunResult;
import dev.kiln.device.plan.Shape;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RemoteDevicesTest {
  @TempDir static Path folder;
  private static LoopbackSshd sshd;
  private static Devices devices;

  @BeforeAll
  static void start() throws Exception {
    sshd = new LoopbackSshd(folder);
    devices = new Devices(environmentWith(SshCommand.CONFIG_VARIABLE, sshd.clientConfig));
  }

  @AfterAll
  static void stop() throws Exception {
    devices.close();
    try {
      eventually(
          "every remote process has ended",
          () -> sshd.process.descendants().allMatch(Plans::isGone));
    } finally {
      sshd.close();
    }
  }

  private static Device remote() throws DeviceException {
    return devices.select("box", List.of("Portable")).get(0);
  }

  private static Path relayFolderOf(ProcessHandle worker) {
    String[] arguments = worker.parent().orElseThrow().info().arguments().orElseThrow();
    return Path.of(arguments[arguments.length - 1]);
  }

  @Test
  void remoteDevicesAppearBesideLocalOnes() throws Exception {
    devices.setHosts(List.of("box"));
    DeviceList list = devices.list();
    assertThat(list.matching("Portable"))
        .extracting(Device::host)
        .containsExactly(Device.LOCAL, "box");
    assertThat(list.devices()).extracting(Device::id).doesNotHaveDuplicates();
    assertThat(remote().label()).endsWith(" on box");
  }

  @Test
  void aHostCanNameItsUserAndPort() throws Exception {
    assertThat(
            devices.select(System.getProperty("user.name") + "@127.0.0.1:" + sshd.port, List.of()))
        .hasSize(1);
  }

  @Test
  void sourcesAreSentAndLogsNameThem() throws Exception {
    ProgramCode code =
        new ProgramCode.Source(
            "#include \"a.h\"",
            Map.of(Path.of("/only hëre/a.h"), "\nwrong"),
            List.of(Path.of("/only hëre")),
            Map.of(),
            List.of(),
            List.of());
    assertThat(
            ((BuildResult.Finished) devices.build(remote(), BuildRequest.of(code, false), NEVER))
                .log())
        .contains("/only hëre/a.h:2:1");
  }

  @Test
  void dataTravelsBothWaysInChunks() throws Exception {
    int count = 1_300_001;
    Path in = Files.write(folder.resolve("in"), bytes(IntStream.range(-1, count).toArray()));
    Path out = Files.write(folder.resolve("out"), bytes(0));
    Memory data =
        new Memory(
            "a",
            new Shape.Buffer(4L * count),
            new Contents.FromFile(new FilePosition(in, 4)),
            new FilePosition(out, 4));
    String source =
        "kernel void k(global int *a) { if (a[get_global_id(0)]++ == 5) printf(\"five\"); }";
    RunResult result =
        devices.run(remote(), plan(source, List.of(data), launch("k", count, memory(0))), NEVER);
    assertThat(result.printed()).as("%s", result).isEqualTo("five");
    assertThat(
            Arrays.mismatch(
                Files.readAllBytes(out), bytes(IntStream.rangeClosed(0, count).toArray())))
        .isEqualTo(-1);
  }

  @Test
  void anInputIsSentOnceUntilItChanges() throws Exception {
    Path in = Files.write(folder.resolve("kept"), bytes(1));
    FileTime written = Files.getLastModifiedTime(in);
    Contents contents = new Contents.FromFile(new FilePosition(in, 0));
    RunPlan plan =
        plan(
            "kernel void k(global int *a) { printf(\"%d\", a[0]++); }",
            List.of(new Memory("a", new Shape.Buffer(4), contents, null)),
            launch("k", 1, memory(0)));
    assertThat(devices.run(remote(), plan, NEVER).printed()).isEqualTo("1");

    // Spoiling the relay's copy shows that the file is not sent again.
    for (ProcessHandle worker : workersUnder(sshd.process.toHandle())) {
      Path copy = relayFolderOf(worker).resolve("in/0");
      if (Files.exists(copy) && Files.mismatch(copy, in) < 0) {
        Files.write(copy, bytes(7));
      }
    }
    assertThat(devices.run(remote(), plan, NEVER).printed()).isEqualTo("7");

    Files.setLastModifiedTime(Files.write(in, bytes(2)), written);
    assertThat(devices.run(remote(), plan, NEVER).printed()).isEqualTo("2");
  }

  @Test
  void timeOutsAndCancelsNameTheKernel() throws Exception {
    assertThat(devices.run(remote(), endless(Duration.ofMillis(300)), NEVER).outcome().message())
        .contains("spin timed out");
    completed(devices.run(remote(), plan(ENDLESS, List.of()), NEVER));
    long start = System.nanoTime();
    assertThat(
            devices
                .run(
                    remote(),
                    endless(Duration.ofMinutes(2)),
                    () -> System.nanoTime() - start > 1_500_000_000)
                .outcome()
                .message())
        .isEqualTo("Kernel spin was cancelled.");
  }

  @Test
  void aDroppedLinkIsExplainedAndLeavesNoWorker() throws Exception {
    Device device = remote();
    completed(devices.run(device, plan(ENDLESS, List.of()), NEVER));
    CompletableFuture<RunResult> running =
        CompletableFuture.supplyAsync(
            () -> devices.run(device, endless(Duration.ofMinutes(2)), NEVER));
    Thread.sleep(1000);
    List<ProcessHandle> workers = workersUnder(sshd.process.toHandle());
    List<Path> folders = new ArrayList<>();
    for (ProcessHandle worker : workers) {
      folders.add(folderOf(worker));
      folders.add(relayFolderOf(worker));
    }
    ProcessHandle.current()
        .children()
        .filter(child -> child.info().command().orElse("").endsWith("/ssh"))
        .forEach(ProcessHandle::destroyForcibly);
    assertThat(running.get().outcome().message()).startsWith("The connection to box was lost");
    eventually(
        "the workers are gone",
        () -> !workers.isEmpty() && workers.stream().allMatch(Plans::isGone));
    eventually("their folders are gone", () -> folders.stream().noneMatch(Files::exists));
    completed(devices.run(device, plan(ENDLESS, List.of()), NEVER));
  }

  @Test
  void anUnknownHostKeyIsRefused() {
    assertThatThrownBy(() -> devices.select("stranger", List.of()))
        .hasMessageContainingAll("stranger", "Host key verification failed");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"-V", "-oPort=1", "a b", "a;b", "$(a)", "`a`", "a@-b", "a\nb", "a'b", "%h"})
  void aHostIsNeverAnOptionOrShellSyntax(String host) {
    assertThat(Devices.problemWithHost(host)).isPresent();
    assertThat(devices.list(host).problems().get(0).message()).contains("is not a host name");
  }
}

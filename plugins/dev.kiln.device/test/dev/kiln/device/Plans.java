package dev.kiln.device;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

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
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Short ways to write plans in tests. */
public final class Plans {
  public static final BooleanSupplier NEVER = () -> false;
  public static final String ENDLESS =
      "kernel void spin(volatile global int *a) { printf(\"\"); while (a[0] != 7) {} }";

  private Plans() {}

  public static Device pocl() throws DeviceException {
    return Devices.shared().select(Device.LOCAL, List.of("Portable")).get(0);
  }

  public static Device named(String name) throws DeviceException {
    return Devices.shared().select(Device.LOCAL, List.of(name)).get(0);
  }

  public static RunPlan plan(String source, List<Memory> memories, Launch... launches) {
    return plan(ProgramCode.Source.of(source), memories, 0, Duration.ofMinutes(2), launches);
  }

  public static RunPlan plan(
      ProgramCode code, List<Memory> memories, int repeats, Duration timeout, Launch... launches) {
    return new RunPlan(
        code, memories, List.of(launches), Repeats.of(0, repeats), timeout, Map.of());
  }

  public static RunPlan endless(Duration timeout) {
    return plan(
        ProgramCode.Source.of(ENDLESS),
        List.of(ints("a", null, 0)),
        0,
        timeout,
        launch("spin", 1, memory(0)));
  }

  public static Launch launch(String kernel, long global, Argument... arguments) {
    return new Launch(kernel, List.of(global), List.of(), List.of(), List.of(arguments));
  }

  public static Argument memory(int index) {
    return new Argument.MemoryAt(index);
  }

  public static Memory ints(String name, @Nullable Path output, int... values) {
    return new Memory(
        name,
        new Shape.Buffer(4L * values.length),
        new Contents.Repeated(bytes(values)),
        at(output));
  }

  public static Memory poisoned(String name, @Nullable Path output, long bytes) {
    return new Memory(name, new Shape.Buffer(bytes), new Contents.Poison(), at(output));
  }

  public static byte[] bytes(int... values) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(values);
    return bytes.array();
  }

  public static @Nullable FilePosition at(@Nullable Path file) {
    return file == null ? null : new FilePosition(file, 0);
  }

  public static RunResult run(Device device, RunPlan plan) {
    return Devices.shared().run(device, plan, NEVER);
  }

  public static Outcome.Completed completed(RunResult result) {
    assertThat(result.outcome()).as("%s", result).isInstanceOf(Outcome.Completed.class);
    return (Outcome.Completed) result.outcome();
  }

  public static Map<String, String> environmentWith(String name, Object value) {
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.put(name, value.toString());
    return environment;
  }

  public static void eventually(String what, Callable<Boolean> condition) throws Exception {
    for (int tries = 0; tries < 1200 && !condition.call(); tries++) {
      Thread.sleep(50);
    }
    assertThat(condition.call()).as(what).isTrue();
  }

  /** An orphan that nobody has reaped yet counts as gone: it has no command line. */
  public static boolean isGone(ProcessHandle process) {
    return !process.isAlive() || process.info().commandLine().isEmpty();
  }

  public static List<ProcessHandle> workersUnder(ProcessHandle parent) {
    return parent
        .descendants()
        .filter(process -> process.info().commandLine().orElse("").contains("WorkerMain"))
        .toList();
  }

  public static Path folderOf(ProcessHandle worker) throws IOException {
    return Files.readSymbolicLink(Path.of("/proc/" + worker.pid() + "/cwd"));
  }

  public static void execute(Object... command) throws Exception {
    Process process =
        new ProcessBuilder(Stream.of(command).map(String::valueOf).toList())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
  }
}

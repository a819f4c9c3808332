package dev.kiln.device;

import dev.kiln.device.client.Machine;
import dev.kiln.device.plan.Argument;
import dev.kiln.device.plan.Contents;
import dev.kiln.device.plan.Launch;
import dev.kiln.device.plan.Memory;
import dev.kiln.device.plan.Outcome;
import dev.kiln.device.plan.PassTimes;
import dev.kiln.device.plan.Repeats;
import dev.kiln.device.plan.RunPlan;
import dev.kiln.device.plan.Shape;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Measures a device with ordinary runs, each made larger until it lasts long enough to time. */
final class ThroughputMeter {
  private static final long ENOUGH_NANOS = 40_000_000;
  private static final long LARGEST_COPY_BYTES = 512L << 20;
  private static final int GROUP = 64;

  /** Independent multiply-adds in each round, enough to hide their latency. */
  private static final int CHAINS = 10;

  private static final String COPY =
      """
      kernel void measure(global const float4 *in, global float4 *out) {
        out[get_global_id(0)] = in[get_global_id(0)] + 1;
      }
      """;

  private static final String ARITHMETIC =
      """
      #ifdef cl_khr_fp64
      #pragma OPENCL EXTENSION cl_khr_fp64 : enable
      #endif
      #define EACH(F) F(0) F(1) F(2) F(3) F(4) F(5) F(6) F(7) F(8) F(9)
      #define START(n) REAL x##n = seed + n;
      #define STEP(n) x##n = x##n * scale + step;
      #define ADD(n) + x##n
      kernel void measure(global REAL *out, int rounds) {
        REAL seed = out[get_global_id(0)], scale = seed + 0.5f, step = seed + 0.25f;
        EACH(START)
        for (int i = 0; i < rounds; i += 8) {
          EACH(STEP) EACH(STEP) EACH(STEP) EACH(STEP) EACH(STEP) EACH(STEP) EACH(STEP) EACH(STEP)
        }
        out[get_global_id(0)] = seed EACH(ADD);
      }
      """;

  private final Machine machine;
  private final Device device;
  private final BooleanSupplier cancelled;

  ThroughputMeter(Machine machine, Device device, BooleanSupplier cancelled) {
    this.machine = machine;
    this.device = device;
    this.cancelled = cancelled;
  }

  Throughput measure() throws DeviceException {
    // Far larger than the caches, except on a simulator, which has none and is a million times
    // slower.
    long room =
        Math.min(device.limits().maxAllocationBytes(), device.limits().globalMemoryBytes() / 4);
    long bytes =
        device.isOclgrind() ? 1 << 16 : Long.highestOneBit(Math.min(LARGEST_COPY_BYTES, room));
    List<PassTimes> copies =
        run(
            ProgramCode.Source.of(COPY),
            List.of(zeros(bytes), zeros(bytes)),
            bytes / 16,
            List.of(),
            List.of(new Argument.MemoryAt(0), new Argument.MemoryAt(1)));
    // The kernel changes one of the two buffers, which is then uploaded for each pass.
    long uploadNanos = copies.stream().mapToLong(PassTimes::uploadNanos).min().orElseThrow();
    return new Throughput(
        rate(2.0 * bytes, best(copies)),
        rate((double) bytes, uploadNanos),
        flops("float", Float.BYTES),
        device.extensions().contains("cl_khr_fp64") ? flops("double", Double.BYTES) : 0);
  }

  private double flops(String scalar, int scalarBytes) throws DeviceException {
    String width =
        device
            .properties()
            .getOrDefault("CL_DEVICE_NATIVE_VECTOR_WIDTH_" + scalar.toUpperCase(Locale.ROOT), "1");
    int lanes = Set.of("2", "4", "8", "16").contains(width) ? Integer.parseInt(width) : 1;
    ProgramCode program =
        ProgramCode.Source.of(
            "#define REAL " + scalar + (lanes == 1 ? "" : width) + "\n" + ARITHMETIC);
    long items =
        (long) device.limits().computeUnits()
            * GROUP
            * (device.kind() == Device.Kind.GPU ? 256 : device.isOclgrind() ? 1 : 16);
    List<Long> local =
        device.kind() == Device.Kind.GPU
            ? List.of()
            : List.of(Math.min(GROUP, device.limits().maxWorkGroupSize()));
    for (int rounds = 8; ; rounds *= 4) {
      Argument count =
          new Argument.Value(
              ByteBuffer.allocate(Integer.BYTES)
                  .order(ByteOrder.LITTLE_ENDIAN)
                  .putInt(rounds)
                  .array());
      long nanos =
          best(
              run(
                  program,
                  List.of(zeros(items * lanes * scalarBytes)),
                  items,
                  local,
                  List.of(new Argument.MemoryAt(0), count)));
      if (nanos >= ENOUGH_NANOS || rounds >= 1 << 24) {
        return rate(2.0 * CHAINS * lanes * rounds * (double) items, nanos);
      }
    }
  }

  private List<PassTimes> run(
      ProgramCode program,
      List<Memory> memories,
      long items,
      List<Long> local,
      List<Argument> arguments)
      throws DeviceException {
    Launch launch = new Launch("measure", List.of(items), local, List.of(), arguments);
    RunPlan plan =
        new RunPlan(
            program, memories, List.of(launch), Repeats.of(0, 3), Duration.ofMinutes(1), Map.of());
    Outcome outcome = machine.run(device, plan, cancelled).outcome();
    if (outcome instanceof Outcome.Completed completed) {
      return completed.repeats();
    }
    throw new DeviceException(outcome.message());
  }

  private static Memory zeros(long bytes) {
    return new Memory("data", new Shape.Buffer(bytes), new Contents.Repeated(new byte[1]), null);
  }

  private static long best(List<PassTimes> passes) {
    return passes.stream().mapToLong(PassTimes::kernelNanos).min().orElseThrow();
  }

  private static double rate(double amount, long nanos) {
    return amount * 1e9 / (double) Math.max(1, nanos);
  }
}

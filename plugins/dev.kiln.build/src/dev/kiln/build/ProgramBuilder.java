package dev.kiln.build;

import dev.kiln.device.BuildRequest;
import dev.kiln.device.BuildResult;
import dev.kiln.device.Device;
import dev.kiln.device.Devices;
import dev.kiln.device.ProgramCode;
import dev.kiln.lang.source.Cancellation;
import java.util.Optional;

/** Builds programs on devices, and asks a driver only for what it has not built before. */
public final class ProgramBuilder {
  private static final ProgramBuilder SHARED =
      new ProgramBuilder(Devices.shared(), BuildCache.ofUser());

  private final Devices devices;
  private final BuildCache cache;

  public ProgramBuilder(Devices devices, BuildCache cache) {
    this.devices = devices;
    this.cache = cache;
  }

  public static ProgramBuilder shared() {
    return SHARED;
  }

  /** The result of an earlier build of just this input, if there is one. No driver is asked. */
  public Optional<DeviceBuild> earlier(DriverInput input, Device device) {
    return cache
        .read(BuildCache.keyOf(device, input.code(device)))
        .map(result -> outcome(input, device, result, true));
  }

  /** Blocks while the driver works. Several threads may build at once. */
  public DeviceBuild build(
      DriverInput input, Device device, boolean wantsBinary, Cancellation cancellation) {
    ProgramCode.Source code = input.code(device);
    String key = BuildCache.keyOf(device, code);
    Optional<BuildResult.Finished> known =
        cache
            .read(key)
            .filter(result -> !wantsBinary || !result.succeeded() || result.binary().length > 0);
    if (known.isPresent()) {
      return outcome(input, device, known.get(), true);
    }
    BuildResult result =
        devices.build(device, BuildRequest.of(code, wantsBinary), cancellation::isCancelled);
    if (result instanceof BuildResult.Finished finished && dependsOnInputAlone(finished)) {
      cache.write(key, finished);
    }
    return outcome(input, device, result, false);
  }

  /** Leaves a worker whose compiler is loaded. Blocks; a failure is for a real build to report. */
  public void warmUp(Device device, Cancellation cancellation) {
    // A text that no driver has in its own cache.
    String text = "kernel void warm_up(global float *v) { v[0] = sin(v[0] + %d); }";
    ProgramCode code = ProgramCode.Source.of(text.formatted(System.nanoTime()));
    devices.build(device, BuildRequest.of(code, false), cancellation::isCancelled);
  }

  /** A driver that was short of memory, or failed without a word, may do better next time. */
  private static boolean dependsOnInputAlone(BuildResult.Finished result) {
    int programFailure = -11;
    return result.succeeded() || (result.status() == programFailure && !result.log().isBlank());
  }

  private static DeviceBuild outcome(
      DriverInput input, Device device, BuildResult result, boolean cached) {
    return new DeviceBuild(input.program(), device, result, cached, input.diagnose(device, result));
  }
}

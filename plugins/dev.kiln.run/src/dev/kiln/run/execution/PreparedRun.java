package dev.kiln.run.execution;

import dev.kiln.build.DriverInput;
import dev.kiln.device.Device;
import dev.kiln.device.ProgramCode;
import dev.kiln.device.Units;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.RunRequest;
import dev.kiln.run.files.DataFiles;
import dev.kiln.run.lowering.Input;
import dev.kiln.run.lowering.LoweredRun;
import dev.kiln.run.lowering.RunError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A lowered run that fits its device, with the code that the driver will be given. */
public record PreparedRun(
    RunRequest request, LoweredRun lowered, DriverInput input, ProgramCode code) {
  private static final long MAX_BINARY_BYTES = 1 << 28;

  /** Refuses what is too large now, before any time is spent on generating it. */
  public static PreparedRun of(RunRequest request, LoweredRun lowered, DriverInput input) {
    Device device = request.device();
    long limit = device.limits().maxAllocationBytes();
    for (Input memory : lowered.inputs()) {
      long bytes = memory.shape().bytes();
      if (bytes > limit) {
        throw RunError.at(
            memory.memory().origin(),
            "does-not-fit",
            "'%s' needs %d bytes (%s), but %s allows at most %d (%s) in one piece"
                .formatted(
                    memory.array().name(),
                    bytes,
                    Units.bytes(bytes),
                    device.label(),
                    limit,
                    Units.bytes(limit)));
      }
    }
    Value.Text binary = request.file().run().program().binary();
    ProgramCode source =
        device.isOclgrind() ? OclgrindSettings.unoptimised(input.code(device)) : input.code(device);
    return new PreparedRun(
        request, lowered, input, binary == null ? source : readBinary(request, binary));
  }

  /** The same work with nothing read back or saved. */
  public PreparedRun forTimingAlone() {
    return new PreparedRun(
        request.withoutSaving().keepingUpTo(0), lowered.withoutChecks(), input, code);
  }

  private static ProgramCode readBinary(RunRequest request, Value.Text name) {
    Path path = request.file().resolve(name);
    try {
      DataFiles.requirePlainFile(path);
      long size = Files.size(path);
      if (size == 0 || size > MAX_BINARY_BYTES) {
        throw RunError.at(
            name,
            "bad-binary",
            "%s has %d bytes, but a binary has 1 to %d"
                .formatted(name.value(), size, MAX_BINARY_BYTES));
      }
      return new ProgramCode.Binary(Files.readAllBytes(path));
    } catch (IOException e) {
      throw RunError.at(
          name, "bad-binary", "cannot read " + name.value() + ": " + DataFiles.reason(e));
    }
  }
}

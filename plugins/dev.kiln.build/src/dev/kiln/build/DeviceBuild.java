package dev.kiln.build;

import dev.kiln.build.log.RegisterUse;
import dev.kiln.device.BuildResult;
import dev.kiln.device.Device;
import dev.kiln.device.Units;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.Diagnostic;
import java.util.List;
import java.util.Map;

/**
 * One program as one device built it.
 *
 * @param cached whether the result is that of an earlier build
 */
public record DeviceBuild(
    Program program,
    Device device,
    BuildResult result,
    boolean cached,
    List<Diagnostic> diagnostics) {

  public boolean succeeded() {
    return result instanceof BuildResult.Finished finished && finished.succeeded();
  }

  /** What the driver wrote, or the last words of a compiler that crashed. */
  public String log() {
    if (result instanceof BuildResult.Crashed crashed) {
      return crashed.output();
    }
    return result instanceof BuildResult.Finished finished ? finished.log() : "";
  }

  /** Empty unless it was asked for. */
  public byte[] binary() {
    return result instanceof BuildResult.Finished finished ? finished.binary() : new byte[0];
  }

  /** Such as "built in 0.4 s". */
  public String summary() {
    if (!(result instanceof BuildResult.Finished finished && finished.succeeded())) {
      return result.message() + (cached ? " (unchanged)" : "");
    }
    return cached ? "unchanged" : "built in " + Units.seconds(finished.compileTime());
  }

  /** A row for each kernel; none if the build failed. */
  public List<KernelReport> report() {
    if (!(result instanceof BuildResult.Finished finished)) {
      return List.of();
    }
    Map<String, RegisterUse> registers = RegisterUse.in(finished.log());
    return finished.kernels().stream()
        .map(
            kernel ->
                new KernelReport(
                    device.label(),
                    kernel,
                    registers.get(kernel.name()),
                    finished.compileTime(),
                    finished.peakMemoryBytes()))
        .toList();
  }
}

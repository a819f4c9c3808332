package dev.kiln.run.execution;

import dev.kiln.device.ProgramCode;
import dev.kiln.device.plan.Shape;
import dev.kiln.run.lowering.LoweredRun;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Keeps Oclgrind 21.10 from reporting uninitialised values in kernels that have none. */
final class OclgrindSettings {
  private OclgrindSettings() {}

  /**
   * Optimised code builds a vector from undefined lanes, which Oclgrind reports or crashes on.
   * Plain code is a third slower, and keeps every access on its own line.
   */
  static ProgramCode.Source unoptimised(ProgramCode.Source code) {
    return new ProgramCode.Source(
        code.text(),
        code.files(),
        code.includeFolders(),
        code.defines(),
        Stream.concat(code.options().stream(), Stream.of("-cl-opt-disable")).toList(),
        code.ignoredIncludes());
  }

  /** Oclgrind takes an image argument's size, and so its pixels, to be uninitialised at random. */
  static boolean findsUninitialisedValues(LoweredRun run) {
    return run.inputs().stream().noneMatch(input -> input.shape() instanceof Shape.Image);
  }

  static Map<String, String> environment(LoweredRun run, Map<String, String> asked) {
    Map<String, String> environment = new HashMap<>(asked);
    if (!findsUninitialisedValues(run)) {
      environment.putIfAbsent("OCLGRIND_UNINITIALIZED", "0");
    }
    return environment;
  }
}

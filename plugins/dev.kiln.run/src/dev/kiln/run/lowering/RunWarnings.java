package dev.kiln.run.lowering;

import dev.kiln.device.plan.Launch;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.targets.Version;
import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.Value;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Launches that a driver will most likely refuse. Only the driver knows, so these are warnings. */
public final class RunWarnings {
  private RunWarnings() {}

  public static List<Diagnostic> of(LoweredRun run) {
    boolean mayBeUneven = run.analysis().target().atLeast(Version.CL2_0);
    return run.steps().stream()
        .flatMap(
            step -> {
              Run.Step written = step.call().step();
              Value at = Objects.requireNonNullElse(written.local(), written.global());
              return step.launches().stream()
                  .flatMap(
                      launch ->
                          problem(launch, step.call().signature().requiredLocalSize(), mayBeUneven)
                              .stream())
                  .limit(1)
                  .map(
                      message ->
                          Diagnostic.of(
                              "bad-local-size", Severity.WARNING, message, run.file().span(at)));
            })
        .toList();
  }

  private static Optional<String> problem(Launch launch, List<Long> required, boolean mayBeUneven) {
    List<Long> local = launch.local().isEmpty() ? required : launch.local();
    for (int axis = 0; axis < required.size(); axis++) {
      if (required.get(axis) != (axis < local.size() ? local.get(axis) : 1)) {
        return Optional.of(
            "the local size is %s, but '%s' requires %s"
                .formatted(local, launch.kernel(), required));
      }
    }
    for (int axis = 0;
        axis < Math.min(local.size(), launch.global().size()) && !mayBeUneven;
        axis++) {
      long global = launch.global().get(axis);
      if (local.get(axis) > 0 && global % local.get(axis) != 0) {
        return Optional.of(
            "global %d is not a multiple of local %d; set round_up = true, and test the index in the kernel"
                .formatted(global, local.get(axis)));
      }
    }
    return Optional.empty();
  }
}

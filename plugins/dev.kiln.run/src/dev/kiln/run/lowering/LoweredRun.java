package dev.kiln.run.lowering;

import dev.kiln.device.plan.Launch;
import dev.kiln.lang.Analysis;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.DataArray;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run with every name and size worked out. Elements are not computed until they are read.
 *
 * @param scope the names as they stand before the first step
 * @param inputs in the order of the plan's memories
 * @param timeoutSeconds 0 if the file sets none
 */
public record LoweredRun(
    RunFile file,
    Analysis analysis,
    Scope scope,
    List<Input> inputs,
    List<Step> steps,
    List<Named> results,
    List<Check> checks,
    int warmUps,
    int repeats,
    double timeoutSeconds) {

  /** A step, with its loop unrolled. */
  public record Step(Call call, List<Launch> launches) {}

  /**
   * What a name stands for after the last step.
   *
   * @param memory an index into the inputs
   * @param before that input's array under this name
   */
  public record Named(int memory, DataArray before, boolean isWritten, Value.@Nullable Text save) {}

  /** The same work with nothing to read back, for timing alone. */
  public LoweredRun withoutChecks() {
    return new LoweredRun(
        file, analysis, scope, inputs, steps, results, List.of(), warmUps, repeats, timeoutSeconds);
  }

  public List<Launch> launches() {
    return steps.stream().flatMap(step -> step.launches().stream()).toList();
  }

  public Named result(String name) {
    return results.stream()
        .filter(result -> result.before().name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** The step that makes the launch with this index; the first step for any other number. */
  public Step stepOf(int launch) {
    int rest = launch;
    for (Step step : steps) {
      if (rest < step.launches().size()) {
        return step;
      }
      rest -= step.launches().size();
    }
    return steps.get(0);
  }
}

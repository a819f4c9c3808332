package dev.kiln.run.lowering;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.Extent;
import dev.kiln.run.files.DataFiles;
import dev.kiln.run.signature.ElementTypes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lowers a run against its program. Kernels are found first, since their parameters give buffers
 * their types; then come the inputs, the launches, and what is expected of the results. A mistake
 * costs only the part that it is in, so one pass reports many.
 */
public final class Lowering {
  private static final int MAX_PASSES = 1_000_000;

  private final RunFile file;
  private final Run run;
  private final Analysis analysis;
  private final DataReader reader;
  private final Inputs inputs;
  private final Bindings bindings;
  private final Launches launches;
  private final Scope outermost;
  private final Scope scope;
  private final Map<String, Run.Memory> memories = new LinkedHashMap<>();
  private final List<Diagnostic> errors = new ArrayList<>();

  private Lowering(RunFile file, Params params, Analysis analysis, DataStore store) {
    this.file = file;
    this.analysis = analysis;
    run = file.run();
    reader = new DataReader(file, store);
    inputs = new Inputs(params.scope(), new ElementTypes(analysis), reader);
    params.addSizes(inputs::sizesOf);
    bindings = new Bindings(inputs);
    launches = new Launches(bindings, inputs, store.cancellation());
    outermost = params.scope();
    scope = outermost.renaming(bindings::originalOf);
    memories.putAll(run.buffers());
    memories.putAll(run.images());
  }

  public static LoweredRun lower(RunFile file, Params params, Analysis analysis, DataStore store)
      throws Rejection {
    return new Lowering(file, params, analysis, store).lower();
  }

  /** A run's outermost names under other values of its params, with nothing else worked out. */
  public static Scope scopeOf(LoweredRun lowered, Map<String, Value> overrides, DataStore store) {
    RunFile file = lowered.file();
    Lowering lowering =
        new Lowering(file, new Params(file.run(), overrides), lowered.analysis(), store);
    lowered.steps().forEach(step -> lowering.inputs.addUses(step.call()));
    return lowering.outermost;
  }

  private LoweredRun lower() throws Rejection {
    List<Call> calls = new ArrayList<>();
    run.steps().forEach(step -> attempt(() -> calls.add(Call.of(step, analysis))));
    rejectIfWrong();
    calls.forEach(inputs::addUses);
    run.params()
        .keySet()
        .forEach(name -> attempt(() -> scope.dependenciesOf(new Value.Text(name))));
    memories.forEach(
        (name, memory) -> {
          if (inputs.isUsed(name) || memory.save() != null) {
            attempt(() -> bindings.indexOf(name));
          }
        });
    List<LoweredRun.Step> steps = new ArrayList<>();
    calls.forEach(
        call -> attempt(() -> steps.add(new LoweredRun.Step(call, launches.of(call, scope)))));
    rejectIfWrong();
    List<Check> checks = new ArrayList<>();
    run.expectations()
        .forEach(
            expectation ->
                attempt(
                    () -> {
                      checks.add(Check.of(expectation, inputs, bindings, scope, reader));
                      bindings.indexOf(checks.get(checks.size() - 1).name());
                    }));
    List<LoweredRun.Named> results = results();
    rejectIfWrong();
    Run.Timing timing = run.timing();
    int warmUps = passes(timing.warmUp(), "'warm_up'", 0);
    return new LoweredRun(
        file,
        analysis,
        outermost,
        bindings.allocatedInputs(),
        steps,
        results,
        checks,
        warmUps,
        passes(timing.repeat(), "'repeat'", Math.min(warmUps, 1)),
        scope.amount(timing.timeout(), "'timeout'", 0));
  }

  private List<LoweredRun.Named> results() {
    Set<Path> precious = new HashSet<>(List.of(file.source().path()));
    analysis.preprocessed().files().forEach(source -> precious.add(source.path()));
    for (Run.Expectation expectation : run.expectations()) {
      if (expectation.data() instanceof Run.Data.File data) {
        precious.add(file.resolve(data.path()));
      }
    }
    List<LoweredRun.Named> results = new ArrayList<>();
    memories.forEach(
        (name, memory) -> {
          if (bindings.isAllocated(name)) {
            DataArray array = withGrid(bindings.arrayOf(name));
            int index = bindings.indexOf(name);
            Value.Text save = memory.save();
            if (save != null) {
              attempt(() -> checkSave(array, save, precious));
            }
            results.add(new LoweredRun.Named(index, array, bindings.isWritten(index), save));
          }
        });
    return results;
  }

  /** A buffer is shown as the grid that it is launched over, or as a picture of as many pixels. */
  private DataArray withGrid(DataArray array) {
    if (array.format() != null) {
      return array;
    }
    Stream<@Nullable Extent> ofInputs =
        bindings.allocatedInputs().stream().map(input -> input.array().extent());
    return array.withExtent(
        Stream.concat(Stream.of(array.extent(), launches.gridOf(array)), ofInputs)
            .filter(Objects::nonNull)
            .filter(extent -> extent.count() == array.count())
            .findFirst()
            .orElse(null));
  }

  private void checkSave(DataArray array, Value.Text save, Set<Path> precious) {
    Path target = file.resolve(save);
    RunError.blaming(save, "cannot-save", () -> DataFiles.requireSavable(array, target));
    if (!precious.add(target)) {
      throw RunError.at(
          save,
          "cannot-save",
          save.value()
              + " is a source, an expected result or another result of this run; save under another name");
    }
  }

  private int passes(@Nullable Value value, String what, int otherwise) {
    return value == null ? otherwise : (int) scope.whole(value, what, 0, MAX_PASSES);
  }

  private void attempt(Runnable part) {
    try {
      part.run();
    } catch (RunError e) {
      errors.add(e.in(file));
    }
  }

  private void rejectIfWrong() throws Rejection {
    if (!errors.isEmpty()) {
      throw new Rejection(
          errors.stream()
              .distinct()
              .sorted(Comparator.comparingInt(error -> error.span().start()))
              .toList());
    }
  }
}

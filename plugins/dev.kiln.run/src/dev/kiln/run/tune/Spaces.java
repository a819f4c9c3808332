package dev.kiln.run.tune;

import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.RunRequest;
import dev.kiln.run.execution.PreparedRun;
import dev.kiln.run.lowering.DataStore;
import dev.kiln.run.lowering.LoweredRun;
import dev.kiln.run.lowering.Lowering;
import dev.kiln.run.lowering.RunError;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a run's space. */
final class Spaces {
  private Spaces() {}

  static Space of(PreparedRun untuned, DataStore store) {
    RunRequest request = untuned.request();
    Run run = request.file().run();
    Space whole =
        run.tune().choices().isEmpty()
            ? LocalSizes.of(untuned.lowered(), request.device().limits())
            : new Space(
                run.tune().choices().entrySet().stream()
                    .map(
                        entry ->
                            new Space.Dimension(
                                entry.getKey(),
                                entry.getValue().items().stream().distinct().toList()))
                    .toList(),
                settings -> true);
    List<Space.Dimension> free =
        whole.dimensions().stream()
            .filter(dimension -> !request.overrides().containsKey(dimension.name()))
            .toList();
    if (free.isEmpty()) {
      throw RunError.at(
          run.steps().get(0).kernel(),
          "nothing-to-tune",
          "there is nothing to tune: every local size and listed param is fixed; list values under [tune]");
    }
    Value where = run.tune().where();
    return new Space(
        free,
        settings -> {
          store.cancellation().throwIfCancelled();
          Map<String, Value> overrides = new HashMap<>(request.overrides());
          overrides.putAll(settings);
          return whole.allowed().test(overrides)
              && (where == null
                  || LocalSizes.visibleIn(
                          Lowering.scopeOf(untuned.lowered(), overrides, store), run, settings)
                      .isTrue(where));
        });
  }

  /** The values that the file has now; a local size that the driver chooses has none. */
  static Map<String, Value> untunedSettings(Space space, PreparedRun untuned) {
    Run run = untuned.request().file().run();
    Map<String, Value> known = new HashMap<>();
    for (LoweredRun.Step step : untuned.lowered().steps()) {
      List<String> names = LocalSizes.namesOf(step.call().step(), run);
      Value local = step.call().step().local();
      for (int axis = 0; axis < names.size(); axis++) {
        Value size = local == null ? Value.Table.empty() : local.asList().get(axis);
        known.merge(
            names.get(axis),
            size,
            (first, other) -> first.equals(other) ? first : Value.Table.empty());
      }
    }
    known.putAll(run.params());
    Map<String, Value> settings = new LinkedHashMap<>();
    space.names().forEach(name -> settings.put(name, known.get(name)));
    return settings;
  }
}

package dev.kiln.run.tune;

import dev.kiln.project.runfile.Value;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Every combination of the tuned names' values. A <em>point</em> is one index into each name's
 * list.
 *
 * @param allowed rules out combinations before anything is built
 */
record Space(List<Dimension> dimensions, Predicate<Map<String, Value>> allowed) {

  record Dimension(String name, List<Value> values) {}

  List<String> names() {
    return dimensions.stream().map(Dimension::name).toList();
  }

  /** Combinations, whether allowed or not; it stops growing at the largest long. */
  long size() {
    return (long)
        dimensions.stream()
            .mapToDouble(dimension -> dimension.values().size())
            .reduce(1, (a, b) -> a * b);
  }

  Map<String, Value> settingsAt(List<Integer> point) {
    Map<String, Value> settings = new LinkedHashMap<>();
    for (int axis = 0; axis < point.size(); axis++) {
      settings.put(dimensions.get(axis).name(), dimensions.get(axis).values().get(point.get(axis)));
    }
    return Collections.unmodifiableMap(settings);
  }

  Optional<List<Integer>> pointOf(Map<String, Value> settings) {
    List<Integer> point =
        dimensions.stream()
            .map(
                dimension ->
                    dimension
                        .values()
                        .indexOf(settings.getOrDefault(dimension.name(), Value.Table.empty())))
            .toList();
    return point.contains(-1) ? Optional.empty() : Optional.of(point);
  }
}

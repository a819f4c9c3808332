package dev.kiln.run.lowering;

import dev.kiln.project.runfile.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Works each name out once, and reports one that depends on itself. */
final class Memo<T> {
  private static final int MAX_DEPTH = 100;

  private final Map<String, T> known = new HashMap<>();
  private final Set<String> inProgress = new HashSet<>();

  T get(String name, Value definition, Supplier<T> work) {
    T value = known.get(name);
    if (value != null) {
      return value;
    } else if (inProgress.size() > MAX_DEPTH) {
      throw RunError.atKey(
          definition,
          "circular-name",
          "names may depend on one another at most " + MAX_DEPTH + " deep");
    } else if (!inProgress.add(name)) {
      throw RunError.atKey(definition, "circular-name", "'" + name + "' depends on itself");
    }
    try {
      value = work.get();
    } finally {
      inProgress.remove(name);
    }
    known.put(name, value);
    return value;
  }
}

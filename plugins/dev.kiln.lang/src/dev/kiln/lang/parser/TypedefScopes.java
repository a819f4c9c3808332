package dev.kiln.lang.parser;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names whose being a type or not has changed since the start of a top-level declaration. */
final class TypedefScopes {
  private record Change(String name, @Nullable Boolean before, int depth) {}

  private final Map<String, Boolean> changed = new HashMap<>();
  private final Deque<Change> undo = new ArrayDeque<>(0);
  private int depth;

  boolean isEmpty() {
    return undo.isEmpty();
  }

  boolean isType(String name, boolean atStart) {
    return changed.getOrDefault(name, atStart);
  }

  void declare(String name, boolean isType, boolean wasTypeAtStart) {
    if (isType != isType(name, wasTypeAtStart) && !name.isEmpty()) {
      undo.push(new Change(name, changed.put(name, isType), depth));
    }
  }

  void open() {
    depth++;
  }

  void close() {
    while (!undo.isEmpty() && undo.element().depth == depth) {
      Change change = undo.pop();
      changed.compute(change.name, (name, now) -> change.before);
    }
    depth--;
  }

  /** What is left changed at file scope. */
  Map<String, Boolean> changes() {
    return Map.copyOf(changed);
  }
}

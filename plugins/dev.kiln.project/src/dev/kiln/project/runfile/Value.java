package dev.kiln.project.runfile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An immutable TOML value. It holds no position, so equal values are equal wherever they stand;
 * {@link RunFile#span} finds the one that was read.
 */
public sealed interface Value {
  /** The value that {@code toml} spells, such as {@code [1, "2 * i"]}, if it spells one. */
  static Optional<Value> parse(String toml) {
    return ValueReader.parse(toml);
  }

  /** What a user typed in a field: a TOML value, or else an expression that needs no quotes. */
  static Value typed(String text) {
    return parse(text).orElseGet(() -> new Text(text.strip()));
  }

  default String toToml() {
    return RunWriter.inline(this);
  }

  /** A list's items, or this value alone. */
  default List<Value> asList() {
    return List.of(this);
  }

  /** An integer. */
  record Whole(long value) implements Value {}

  /** A floating-point number. */
  record Real(double value) implements Value {}

  /** A boolean. */
  record Flag(boolean value) implements Value {}

  /** A name, a path or an expression. */
  record Text(String value) implements Value {}

  /** A list. */
  record Items(List<Value> items) implements Value {
    public Items {
      items = List.copyOf(items);
    }

    public static Items of(Value... items) {
      return new Items(List.of(items));
    }

    @Override
    public List<Value> asList() {
      return items;
    }

    public Items with(int index, Value item) {
      List<Value> changed = new ArrayList<>(items);
      changed.set(index, item);
      return new Items(changed);
    }
  }

  /** Keys and values, in the order written. */
  record Table(Map<String, Value> entries) implements Value {
    public Table {
      entries = Collections.unmodifiableMap(new LinkedHashMap<>(entries));
    }

    public static Table empty() {
      return new Table(Map.of());
    }

    public @Nullable Value get(String key) {
      return entries.get(key);
    }

    /** The table under {@code key}, or an empty one. */
    public Table table(String key) {
      return get(key) instanceof Table table ? table : empty();
    }

    /** The list under {@code key}, or an empty one. */
    public List<Value> list(String key) {
      Value value = get(key);
      return value == null ? List.of() : value.asList();
    }

    /** A copy with the key set or, for null, removed. */
    public Table with(String key, @Nullable Value value) {
      Map<String, Value> changed = new LinkedHashMap<>(entries);
      changed.compute(key, (name, old) -> value);
      return new Table(changed);
    }

    /** A copy with a nested key set or removed. The path holds keys and lists' indexes. */
    public Table with(List<?> path, @Nullable Value value) {
      return (Table) replace(this, path, value);
    }

    private static Value replace(@Nullable Value parent, List<?> path, @Nullable Value value) {
      List<?> rest = path.subList(1, path.size());
      if (parent instanceof Items list && path.get(0) instanceof Integer index) {
        Value item = rest.isEmpty() ? value : replace(list.items().get(index), rest, value);
        if (item != null) {
          return list.with(index, item);
        }
        List<Value> fewer = new ArrayList<>(list.items());
        fewer.remove((int) index);
        return new Items(fewer);
      }
      Table table = parent instanceof Table existing ? existing : empty();
      String key = (String) path.get(0);
      return table.with(key, rest.isEmpty() ? value : replace(table.get(key), rest, value));
    }
  }
}

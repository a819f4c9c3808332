package dev.kiln.project.runfile;

import dev.kiln.project.runfile.Value.Flag;
import dev.kiln.project.runfile.Value.Items;
import dev.kiln.project.runfile.Value.Real;
import dev.kiln.project.runfile.Value.Table;
import dev.kiln.project.runfile.Value.Text;
import dev.kiln.project.runfile.Value.Whole;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes typed values out of one table. A value of the wrong kind is reported, and reads as absent.
 */
final class Keys {
  private final Table table;
  private final String title;
  private final ValueReader reader;

  Keys(Table table, String title, ValueReader reader) {
    this.table = table;
    this.title = title;
    this.reader = reader;
  }

  Table origin() {
    return table;
  }

  Keys only(String... known) {
    List<String> allowed = List.of(known);
    table
        .entries()
        .forEach(
            (key, value) -> {
              if (!allowed.contains(key)) {
                reader.errorAtKey(
                    "unknown-key",
                    "unknown key '%s' in %s; the keys are %s"
                        .formatted(key, title, String.join(", ", known)),
                    value);
              }
            });
    return this;
  }

  /** Reports each key that is missing. */
  Keys needs(String... keys) {
    for (String key : keys) {
      if (table.get(key) == null) {
        reader.errorAtKey("missing-key", "%s needs '%s'".formatted(title, key), table);
      }
    }
    return this;
  }

  /** The one of these keys that is present, if any. */
  @Nullable String oneOf(String... keys) {
    String found = null;
    for (String key : keys) {
      Value value = table.get(key);
      if (value != null && found != null) {
        reader.errorAtKey(
            "conflicting-keys",
            "%s has both '%s' and '%s'; keep one".formatted(title, found, key),
            value);
      } else if (value != null) {
        found = key;
      }
    }
    return found;
  }

  Keys table(String key, String subtitle) {
    Table found = typed(key, Table.class, "a table");
    return new Keys(Objects.requireNonNullElseGet(found, Table::empty), subtitle, reader);
  }

  /** The tables written as {@code [[key]]}. */
  List<Keys> tables(String key) {
    String subtitle = "[[" + key + "]]";
    return each(key, Table.class, "a table").stream()
        .map(item -> new Keys(item, subtitle, reader))
        .toList();
  }

  @Nullable Text text(String key) {
    return typed(key, Text.class, "a string");
  }

  /** A list of strings, or one alone. */
  List<Text> texts(String key) {
    return each(key, Text.class, "a string");
  }

  @Nullable Items items(String key) {
    return typed(key, Items.class, "a list");
  }

  boolean flag(String key) {
    Flag flag = typed(key, Flag.class, "true or false");
    return flag != null && flag.value();
  }

  @Nullable Value number(String key) {
    Value value = table.get(key);
    return value != null && isNumber(key, value) ? value : null;
  }

  /** One to three numbers, of which one alone needs no brackets. */
  @Nullable Value dimensions(String key) {
    Value value = table.get(key);
    if (value == null || !value.asList().stream().allMatch(item -> isNumber(key, item))) {
      return null;
    }
    int count = value.asList().size();
    if (count < 1 || count > 3) {
      wrong("'%s' takes 1 to 3 sizes, not %d".formatted(key, count), value);
      return null;
    }
    return value;
  }

  boolean isNumber(String key, Value value) {
    if (value instanceof Whole || value instanceof Real || value instanceof Text) {
      return true;
    }
    wrong("'" + key + "' takes a number or an expression in quotes", value);
    return false;
  }

  void wrong(String message, Value value) {
    reader.error("bad-value", message, value);
  }

  private <T extends Value> List<T> each(String key, Class<T> kind, String description) {
    List<T> found = new ArrayList<>();
    for (Value item : table.list(key)) {
      if (kind.isInstance(item)) {
        found.add(kind.cast(item));
      } else {
        wrong("each item of '%s' must be %s".formatted(key, description), item);
      }
    }
    return List.copyOf(found);
  }

  private <T extends Value> @Nullable T typed(String key, Class<T> kind, String description) {
    Value value = table.get(key);
    if (value != null && !kind.isInstance(value)) {
      wrong("'%s' must be %s".formatted(key, description), value);
      return null;
    }
    return kind.cast(value);
  }
}

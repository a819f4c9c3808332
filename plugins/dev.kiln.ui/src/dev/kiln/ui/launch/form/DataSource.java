package dev.kiln.ui.launch.form;

import dev.kiln.project.runfile.Value;
import dev.kiln.project.runfile.Value.Table;
import java.util.Arrays;

/**
 * Where a buffer's or an image's data comes from: its key in a run, and the value to start with.
 */
enum DataSource {
  POISON("Poisoned", "", ""),
  FILL("Fill", "fill", "0"),
  VALUES("Values", "values", "[0]"),
  EXPRESSION("Expression", "generate", "\"i\""),
  FIELDS("By field", "fields", "{}"),
  UNIFORM("Random", "random", "{ uniform = [0, 1], seed = 1 }"),
  NORMAL("Random, normal", "random", "{ normal = [0, 1], seed = 1 }"),
  FILE("File", "file", "\"\"");

  private final String label;
  private final String key;
  private final String initial;

  DataSource(String label, String key, String initial) {
    this.label = label;
    this.key = key;
    this.initial = initial;
  }

  static DataSource of(Table memory) {
    if (memory.table(NORMAL.key).get("normal") != null) {
      return NORMAL;
    }
    return Arrays.stream(values())
        .filter(source -> memory.get(source.key) != null)
        .findFirst()
        .orElse(POISON);
  }

  /** The memory with this source in place of its own. */
  Table replaceIn(Table memory) {
    Value value = Value.parse(initial).orElse(null);
    return memory.with(of(memory).key, null).with(key, value);
  }

  /** Whether the data says how many elements there are. */
  boolean givesSize() {
    return this == VALUES || this == FILE;
  }

  String label() {
    return label;
  }

  String key() {
    return key;
  }
}

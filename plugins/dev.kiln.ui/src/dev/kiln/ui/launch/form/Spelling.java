package dev.kiln.ui.launch.form;

import static java.util.stream.Collectors.joining;

import dev.kiln.project.runfile.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value as a field holds it: as in a run file, less the quotes and a list's outer brackets. */
public final class Spelling {
  private Spelling() {}

  public static String of(@Nullable Value value) {
    if (value instanceof Value.Items list && list.items().size() > 1) {
      return items(list);
    }
    return value == null ? "" : item(value);
  }

  /** Null for a blank field. */
  public static @Nullable Value parse(String text) {
    List<Value> items = list(text).items();
    return items.isEmpty() ? null : items.size() == 1 ? items.get(0) : new Value.Items(items);
  }

  static String items(Value list) {
    return list.asList().stream().map(Spelling::item).collect(joining(", "));
  }

  /** Splits at the commas that no bracket or quote encloses. */
  static Value.Items list(String text) {
    List<Value> items = new ArrayList<>();
    int depth = 0;
    int start = 0;
    boolean quoted = false;
    for (int at = 0; at <= text.length(); at++) {
      char next = at < text.length() ? text.charAt(at) : ',';
      quoted ^= next == '"';
      depth += quoted ? 0 : "([{".indexOf(next) >= 0 ? 1 : ")]}".indexOf(next) >= 0 ? -1 : 0;
      if (at == text.length() || (next == ',' && depth == 0 && !quoted)) {
        String item = text.substring(start, at).strip();
        start = at + 1;
        if (item.startsWith("[") && item.endsWith("]")) {
          items.add(list(item.substring(1, item.length() - 1)));
        } else if (!item.isEmpty()) {
          items.add(Value.typed(item));
        }
      }
    }
    return new Value.Items(items);
  }

  private static String item(Value value) {
    if (value instanceof Value.Items) {
      return "[" + items(value) + "]";
    }
    return value instanceof Value.Text text && value.equals(parse(text.value()))
        ? text.value()
        : value.toToml();
  }
}

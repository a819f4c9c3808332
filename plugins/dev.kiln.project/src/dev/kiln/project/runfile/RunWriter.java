package dev.kiln.project.runfile;

import static java.util.stream.Collectors.joining;

import dev.kiln.project.runfile.Value.Flag;
import dev.kiln.project.runfile.Value.Items;
import dev.kiln.project.runfile.Value.Real;
import dev.kiln.project.runfile.Value.Table;
import dev.kiln.project.runfile.Value.Text;
import dev.kiln.project.runfile.Value.Whole;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tomlj.Toml;

/** Writes a run as a person would: a header for each top-level table, and a line for each key. */
public final class RunWriter {
  private static final List<String> ORDER =
      List.of("program", "params", "buffers", "images", "step", "expect", "timing", "tune");

  private RunWriter() {}

  public static String write(Table document) {
    StringBuilder plainKeys = new StringBuilder();
    StringBuilder sections = new StringBuilder();
    List<Map.Entry<String, Value>> entries =
        document.entries().entrySet().stream()
            .sorted(Comparator.comparing(entry -> ORDER.indexOf(entry.getKey())))
            .toList();
    for (Map.Entry<String, Value> entry : entries) {
      String key = key(entry.getKey());
      Value value = entry.getValue();
      if (value instanceof Table table) {
        sections.append(table.entries().isEmpty() ? "" : section("[" + key + "]", table));
      } else if (value.asList().stream().allMatch(Table.class::isInstance)) {
        value.asList().forEach(item -> sections.append(section("[[" + key + "]]", (Table) item)));
      } else {
        plainKeys.append(key).append(" = ").append(inline(value)).append('\n');
      }
    }
    return plainKeys.append(sections).toString();
  }

  static String section(String header, Table table) {
    return pairs(table).map(pair -> pair + "\n").collect(joining("", "\n" + header + "\n", ""));
  }

  static String inline(Value value) {
    if (value instanceof Whole whole) {
      return Long.toString(whole.value());
    } else if (value instanceof Real real) {
      return Double.toString(real.value())
          .replace("NaN", Double.doubleToRawLongBits(real.value()) < 0 ? "-nan" : "nan")
          .replace("Infinity", "inf")
          .replace('E', 'e');
    } else if (value instanceof Flag flag) {
      return Boolean.toString(flag.value());
    } else if (value instanceof Text text) {
      return "\"" + Toml.tomlEscape(text.value()) + "\"";
    } else if (value instanceof Items list) {
      return list.items().stream().map(RunWriter::inline).collect(joining(", ", "[", "]"));
    }
    Table table = (Table) value;
    return table.entries().isEmpty() ? "{}" : pairs(table).collect(joining(", ", "{ ", " }"));
  }

  private static Stream<String> pairs(Table table) {
    return table.entries().entrySet().stream()
        .map(entry -> key(entry.getKey()) + " = " + inline(entry.getValue()));
  }

  private static String key(String name) {
    return Toml.joinKeyPath(List.of(name));
  }
}

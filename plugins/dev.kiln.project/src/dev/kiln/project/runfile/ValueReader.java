package dev.kiln.project.runfile;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.project.Settings;
import dev.kiln.project.SettingsReader;
import dev.kiln.project.runfile.Value.Table;
import dev.kiln.project.toml.TomlFile;
import dev.kiln.project.toml.TomlSection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlElement;
import org.tomlj.TomlEntry;
import org.tomlj.TomlKeyValue;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Turns TOML into {@link Value}s, and remembers by identity where each one stood. */
final class ValueReader {
  /** {@code key} is a table's key or a list's index. */
  private record Place(
      @Nullable Place parent,
      Object key,
      @Nullable TomlPosition keyAt,
      @Nullable TomlPosition valueAt) {}

  private static final double NEGATIVE_NAN = Double.longBitsToDouble(0xfff8L << 48);

  private final TomlFile file;
  private final IdentityHashMap<Value, Place> places = new IdentityHashMap<>();
  private final boolean hasWideCharacters;
  private final Table document;

  ValueReader(SourceFile source) {
    file = new TomlFile(source, "bad-toml");
    hasWideCharacters =
        source.text().codePointCount(0, source.text().length()) < source.text().length();
    document = table(file.root().table(), null);
  }

  static Optional<Value> parse(String toml) {
    ValueReader reader = new ValueReader(new SourceFile(Path.of("value"), "value = " + toml));
    return reader.diagnostics().isEmpty() && reader.document.entries().size() == 1
        ? Optional.ofNullable(reader.document.get("value"))
        : Optional.empty();
  }

  /** What {@code [program]} says of the build, but for the defines that take a param's value. */
  Settings settings() {
    TomlSection program = file.root().section("program");
    if (program == null) {
      return Settings.NONE;
    }
    Map<String, String> defines = new LinkedHashMap<>();
    TomlSection table = program.section("defines");
    if (table != null) {
      table.keys().stream()
          .filter(name -> !(table.value(name) instanceof TomlTable))
          .forEach(name -> SettingsReader.readDefine(table, name, defines));
    }
    return Settings.ofDefines(defines).over(SettingsReader.readAllButDefines(program));
  }

  Table document() {
    return document;
  }

  List<Diagnostic> diagnostics() {
    return file.diagnostics();
  }

  Span span(Value value) {
    Place place = places.get(value);
    if (place == null || value instanceof Table || value instanceof Value.Items) {
      return keySpan(value);
    }
    return file.spanAt(place.valueAt());
  }

  Span keySpan(Value value) {
    Place place = places.get(value);
    Span start = file.spanAt(place == null ? null : place.keyAt());
    // A header's position is that of its bracket.
    boolean isHeader = value instanceof Table && start.text().equals("[");
    return isHeader ? start.file().span(start.start(), start.file().lineEnd(start.line())) : start;
  }

  List<Object> pathOf(Value value) {
    List<Object> path = new ArrayList<>();
    for (Place place = places.get(value); place != null; place = place.parent()) {
      path.add(0, place.key());
    }
    return path;
  }

  void error(String id, String message, Value value) {
    file.report(Diagnostic.of(id, Severity.ERROR, message, span(value)));
  }

  void errorAtKey(String id, String message, Value value) {
    file.report(Diagnostic.of(id, Severity.ERROR, message, keySpan(value)));
  }

  private Table table(TomlTable table, @Nullable Place place) {
    Map<String, Value> entries = new LinkedHashMap<>();
    for (TomlElement element : table.elements()) {
      if (element instanceof TomlKeyValue entry) {
        entries.put(entry.key(), value(entry, entry.key(), place));
      }
    }
    return new Table(entries);
  }

  private Value value(TomlEntry entry, Object key, @Nullable Place parent) {
    Place place = new Place(parent, key, entry.position(), entry.value().position());
    Object raw = entry.value().get();
    Value value;
    if (raw instanceof Long whole) {
      // As an expression it keeps its spelling, and can give the bits of a signed type.
      value =
          isSpelled(place, "0x")
              ? new Value.Text("0x" + Long.toHexString(whole))
              : new Value.Whole(whole);
    } else if (raw instanceof Double real) {
      value = new Value.Real(real.isNaN() && isSpelled(place, "-") ? NEGATIVE_NAN : real);
    } else if (raw instanceof Boolean flag) {
      value = new Value.Flag(flag);
    } else if (raw instanceof TomlTable table) {
      value = table(table, place);
    } else if (raw instanceof TomlArray array) {
      List<Value> items = new ArrayList<>();
      for (int index = 0; index < array.size(); index++) {
        items.add(value(array.entry(index), index, place));
      }
      value = new Value.Items(items);
    } else {
      if (!(raw instanceof String)) {
        file.error(file.spanAt(place.valueAt()), "a run file has no use for a date or a time");
      }
      value = new Value.Text(raw.toString());
    }
    places.put(value, place);
    return value;
  }

  /** tomlj keeps neither an integer's base nor the sign of a NaN. */
  private boolean isSpelled(Place place, String start) {
    TomlPosition at = Objects.requireNonNull(place.valueAt());
    String text = file.source().text();
    // Counting a line's code points for each number of a long list would take quadratic time.
    int offset =
        hasWideCharacters
            ? file.spanAt(at).start()
            : file.source().lineStart(at.line()) + at.column() - 1;
    return text.startsWith(start, offset);
  }
}

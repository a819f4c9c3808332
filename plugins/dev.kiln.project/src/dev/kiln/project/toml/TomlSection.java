package dev.kiln.project.toml;

import dev.kiln.lang.source.Span;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlKeyValue;
import org.tomlj.TomlTable;

/**
 * One table of a {@link TomlFile}. A value of the wrong type is reported, and reads as absent.
 *
 * @param span where to report what the table lacks
 */
public record TomlSection(TomlFile file, TomlTable table, Span span) {

  /** A string and where it stands. */
  public record Text(String value, Span span) {}

  public Set<String> keys() {
    return table.keySet();
  }

  /** A String, Long, Double, Boolean, TomlArray, TomlTable, date or time. */
  public @Nullable Object value(String key) {
    return table.get(List.of(key));
  }

  public Span keySpan(String key) {
    return value(key) == null ? span : file.spanAt(table.inputPositionOf(List.of(key)));
  }

  public Span valueSpan(String key) {
    TomlKeyValue entry = table.entry(List.of(key));
    return entry == null ? span : file.spanAt(entry.value().position());
  }

  /** Reports every key but these. */
  public void allowOnly(String... known) {
    List<String> allowed = List.of(known);
    for (String key : keys()) {
      if (!allowed.contains(key)) {
        file.error(
            keySpan(key),
            "unknown key '" + key + "'; the keys here are " + String.join(", ", allowed));
      }
    }
  }

  /** Reports a {@code format} that this release cannot read. Without one, a file is format 1. */
  public void checkFormat(int newest) {
    Long format = typed("format", Long.class, "a whole number");
    if (format != null && (format < 1 || format > newest)) {
      file.error(
          valueSpan("format"),
          "this release of Kiln reads format " + newest + ", but not format " + format);
    }
  }

  /** The value, if it has this type; {@code expected} names the type in the user's terms. */
  public <T> @Nullable T typed(String key, Class<T> type, String expected) {
    Object value = value(key);
    if (value != null && !type.isInstance(value)) {
      file.error(valueSpan(key), "'" + key + "' must be " + expected);
      return null;
    }
    return type.cast(value);
  }

  public @Nullable String string(String key) {
    return typed(key, String.class, "a string in quotes");
  }

  /** A list of strings. One string counts as a list of one. */
  public List<Text> strings(String key) {
    if (value(key) instanceof String only) {
      return List.of(new Text(only, valueSpan(key)));
    }
    TomlArray array = typed(key, TomlArray.class, "a list of strings");
    List<Text> strings = new ArrayList<>();
    for (int i = 0; array != null && i < array.size(); i++) {
      Span element = file.spanAt(array.entry(i).value().position());
      if (array.get(i) instanceof String string) {
        strings.add(new Text(string, element));
      } else {
        file.error(element, "each item of '" + key + "' must be a string in quotes");
      }
    }
    return strings;
  }

  /** A list of paths, each relative to the file's folder. */
  public List<Path> paths(String key) {
    List<Path> paths = new ArrayList<>();
    for (Text text : strings(key)) {
      Path path = path(text);
      if (path != null) {
        paths.add(path);
      }
    }
    return List.copyOf(paths);
  }

  /** A path relative to the file's folder. Either kind of slash separates its parts. */
  public @Nullable Path path(Text text) {
    if (text.value().chars().anyMatch(Character::isISOControl)) {
      file.error(
          text.span(),
          "a backslash in double quotes starts an escape, such as \\t for a tab; in a path, use / instead");
      return null;
    }
    try {
      return file.source().path().resolveSibling(text.value().replace('\\', '/')).normalize();
    } catch (InvalidPathException e) {
      file.error(text.span(), "not a valid path: " + e.getReason());
      return null;
    }
  }

  public @Nullable TomlSection section(String key) {
    TomlTable found = typed(key, TomlTable.class, "a table, such as { NAME = 1 }");
    return found == null ? null : new TomlSection(file, found, keySpan(key));
  }

  /** The tables of a {@code [[key]]} list. */
  public List<TomlSection> sections(String key) {
    String expected = "a list of tables, each headed [[" + key + "]]";
    TomlArray array = typed(key, TomlArray.class, expected);
    List<TomlSection> sections = new ArrayList<>();
    for (int i = 0; array != null && i < array.size(); i++) {
      Span element = file.spanAt(array.inputPositionOf(i));
      if (array.get(i) instanceof TomlTable found) {
        sections.add(new TomlSection(file, found, element));
      } else {
        file.error(element, "'" + key + "' must be " + expected);
      }
    }
    return sections;
  }
}

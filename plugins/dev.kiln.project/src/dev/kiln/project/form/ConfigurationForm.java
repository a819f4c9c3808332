package dev.kiln.project.form;

import dev.kiln.lang.source.SourceFile;
import dev.kiln.project.SettingsReader;
import dev.kiln.project.toml.TomlEdits;
import dev.kiln.project.toml.TomlFile;
import dev.kiln.project.toml.TomlSection;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tomlj.MutableTomlArray;
import org.tomlj.MutableTomlTable;
import org.tomlj.Toml;

/**
 * A kiln.toml as text fields. Only changed fields are written, so the rest stays as it was typed.
 */
public final class ConfigurationForm {
  private static final int MOST_INLINE_DEFINES = 4;

  /** Each holds one item a line; a define is {@code NAME=TEXT}. */
  public enum Field {
    SOURCES("sources"),
    INCLUDE("include"),
    DEFINES("defines"),
    OPTIONS("options"),
    IGNORE_INCLUDES("ignore_includes");

    private final String key;

    Field(String key) {
      this.key = key;
    }
  }

  /** The fields of the whole file, or of one {@code [[program]]}. */
  public static final class Page {
    private final Map<Field, List<String>> original = new EnumMap<>(Field.class);
    private final Map<Field, List<String>> values = new EnumMap<>(Field.class);

    private Page(@Nullable TomlSection section) {
      if (section != null) {
        for (Field field : Field.values()) {
          original.put(field, read(section, field));
        }
      }
      values.putAll(original);
    }

    public synchronized List<String> get(Field field) {
      return values.getOrDefault(field, List.of());
    }

    public synchronized void set(Field field, String text) {
      values.put(field, text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList());
    }

    private synchronized void writeTo(MutableTomlTable table) {
      for (Field field : Field.values()) {
        List<String> before = original.getOrDefault(field, List.of());
        if (!get(field).equals(before)) {
          write(table, field, before, get(field));
        }
      }
    }
  }

  private final SourceFile file;
  private final Page general;
  private final List<Page> originalPrograms;
  private final List<Page> programs;

  public ConfigurationForm(SourceFile file) {
    this.file = file;
    TomlSection root = new TomlFile(file, "bad-configuration").root();
    general = new Page(root);
    originalPrograms = root.sections("program").stream().map(Page::new).toList();
    programs = new ArrayList<>(originalPrograms);
  }

  /** Text that is not TOML cannot be changed without losing some of it. */
  public Optional<String> whyNotEditable() {
    return Toml.parse(file.text()).errors().stream()
        .findFirst()
        .map(error -> "Mend kiln.toml first: " + error);
  }

  public Page general() {
    return general;
  }

  public synchronized List<Page> programs() {
    return List.copyOf(programs);
  }

  public synchronized Page addProgram() {
    Page page = new Page(null);
    programs.add(page);
    return page;
  }

  public synchronized void removeProgram(Page page) {
    programs.remove(page);
  }

  /**
   * The file's text with the changes.
   *
   * @throws IllegalArgumentException if the file was not TOML
   */
  public synchronized String text() {
    return TomlEdits.apply(
        file.text(),
        root -> {
          general.writeTo(root);
          if (!programs.isEmpty()) {
            writePrograms(root.getOrCreateArray("program"));
          } else if (!originalPrograms.isEmpty()) {
            root.remove("program");
          }
        });
  }

  private void writePrograms(MutableTomlArray tables) {
    for (int index = originalPrograms.size() - 1; index >= 0; index--) {
      if (!programs.contains(originalPrograms.get(index))) {
        tables.remove(index);
      }
    }
    for (int index = 0; index < programs.size(); index++) {
      if (index == tables.size()) {
        tables.add(MutableTomlTable.create());
      }
      programs.get(index).writeTo(tables.getTable(index));
    }
  }

  private static List<String> read(TomlSection section, Field field) {
    if (field != Field.DEFINES) {
      return section.strings(field.key).stream().map(TomlSection.Text::value).toList();
    }
    Map<String, String> defines = new LinkedHashMap<>();
    TomlSection table = section.section(field.key);
    if (table != null) {
      table.keys().forEach(name -> SettingsReader.readDefine(table, name, defines));
    }
    return defines.entrySet().stream().map(each -> each.getKey() + "=" + each.getValue()).toList();
  }

  private static void write(
      MutableTomlTable table, Field field, List<String> before, List<String> lines) {
    if (lines.isEmpty()) {
      table.remove(field.key);
    } else if (field == Field.OPTIONS) {
      table.set(field.key, String.join(" ", lines));
    } else if (field == Field.DEFINES) {
      if (!table.contains(field.key)) {
        table.set(
            field.key,
            lines.size() > MOST_INLINE_DEFINES
                ? MutableTomlTable.create()
                : MutableTomlTable.createInline());
      }
      writeDefines(Objects.requireNonNull(table.getTable(field.key)), before, lines);
    } else {
      table.set(field.key, lines);
    }
  }

  private static void writeDefines(
      MutableTomlTable table, List<String> before, List<String> lines) {
    List<String> names = lines.stream().map(ConfigurationForm::nameOf).toList();
    before.stream()
        .map(ConfigurationForm::nameOf)
        .filter(name -> !names.contains(name))
        .forEach(name -> table.remove(List.of(name)));
    for (String line : lines) {
      if (!before.contains(line)) {
        // As with -D, a name alone is 1.
        String text = line.contains("=") ? line.substring(line.indexOf('=') + 1).strip() : "1";
        table.set(
            List.of(nameOf(line)), text.matches("0|-?[1-9]\\d{0,17}") ? Long.valueOf(text) : text);
      }
    }
  }

  private static String nameOf(String define) {
    return define.split("=", 2)[0].strip();
  }
}

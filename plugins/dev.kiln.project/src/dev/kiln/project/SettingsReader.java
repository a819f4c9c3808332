package dev.kiln.project;

import dev.kiln.project.toml.TomlSection;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads {@code include}, {@code defines}, {@code options} and {@code ignore_includes}, which mean
 * the same in kiln.toml, its entries and a run file. Mistakes go to the section's file.
 */
public final class SettingsReader {
  private SettingsReader() {}

  public static Settings read(TomlSection section) {
    Map<String, String> defines = new LinkedHashMap<>();
    TomlSection table = section.section("defines");
    if (table != null) {
      table.keys().forEach(name -> readDefine(table, name, defines));
    }
    return Settings.ofDefines(Collections.unmodifiableMap(defines))
        .over(readAllButDefines(section));
  }

  /** For a run file, whose defines can also name params. */
  public static Settings readAllButDefines(TomlSection section) {
    List<String> ignored = values(section, "ignore_includes");
    return new Settings(section.paths("include"), Map.of(), List.of(), ignored, List.of())
        .over(readOptions(section));
  }

  /** Adds one entry of a {@code defines} table to {@code defines}, as the macro's text. */
  public static void readDefine(TomlSection table, String name, Map<String, String> defines) {
    try {
      BuildOptions.checkMacroName(name);
    } catch (IllegalArgumentException e) {
      table.file().error(table.keySpan(name), String.valueOf(e.getMessage()));
      return;
    }
    Object value = table.value(name);
    if (value instanceof Boolean flag) {
      defines.put(name, flag ? "1" : "0");
    } else if (value instanceof Long number) {
      // In C, 0xffffffff is unsigned and 4294967295 is not.
      boolean hexadecimal = table.valueSpan(name).text().startsWith("0x");
      defines.put(name, hexadecimal ? "0x" + Long.toHexString(number) : number.toString());
    } else if (value instanceof String || (value instanceof Double real && Double.isFinite(real))) {
      defines.put(name, value.toString());
    } else {
      table.file().error(table.valueSpan(name), "'" + name + "' must be a number or a string");
    }
  }

  private static Settings readOptions(TomlSection section) {
    Path folder = section.file().source().path().resolveSibling("");
    try {
      return BuildOptions.parse(String.join(" ", values(section, "options")), folder);
    } catch (IllegalArgumentException e) {
      section.file().error(section.valueSpan("options"), String.valueOf(e.getMessage()));
      return Settings.NONE;
    }
  }

  private static List<String> values(TomlSection section, String key) {
    return section.strings(key).stream().map(TomlSection.Text::value).toList();
  }
}

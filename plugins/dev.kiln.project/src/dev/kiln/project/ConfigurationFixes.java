package dev.kiln.project;

import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.TextEdit;
import dev.kiln.project.toml.TomlEdits;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tomlj.MutableTomlArray;
import org.tomlj.MutableTomlTable;

/**
 * Quick fixes that change a program's kiln.toml.
 *
 * @param toml its text, which is empty if the fix must create it
 */
public record ConfigurationFixes(SourceFile toml) {
  /** Nothing if the file has mistakes, since writing it could lose lines. */
  public static Optional<ConfigurationFixes> of(Program program, Optional<KilnToml> configuration) {
    Path beside = program.sources().get(0).resolveSibling(KilnToml.NAME);
    return configuration.filter(KilnToml::hasErrors).isPresent()
        ? Optional.empty()
        : Optional.of(
            new ConfigurationFixes(
                configuration.map(KilnToml::file).orElse(new SourceFile(beside, ""))));
  }

  public Fix define(String macro) {
    return fix(
        "Define '" + macro + "' as 1 in kiln.toml",
        root -> {
          if (root.get("defines") == null) {
            root.set("defines", MutableTomlTable.createInline());
          }
          root.getOrCreateTable("defines").set(List.of(macro), 1L);
        });
  }

  Fix append(String key, String value, String title) {
    return fix(
        title,
        root -> {
          if (root.get(key) instanceof String only) {
            root.set(key, MutableTomlArray.of(only));
          }
          root.getOrCreateArray(key).add(value);
        });
  }

  private Fix fix(String title, Consumer<MutableTomlTable> change) {
    TextEdit edit =
        toml.text().isEmpty()
            ? new TextEdit(toml.span(0, 0), TomlEdits.apply(KilnToml.EMPTY_TEXT, change))
            : TomlEdits.edit(toml, change);
    return new Fix(title, List.of(edit));
  }
}

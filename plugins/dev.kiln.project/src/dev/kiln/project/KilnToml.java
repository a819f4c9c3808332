package dev.kiln.project;

import dev.kiln.lang.Program;
import dev.kiln.lang.checks.Check;
import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.lang.diagnostic.NearNames;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.source.TextEdit;
import dev.kiln.project.toml.TomlFile;
import dev.kiln.project.toml.TomlSection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A kiln.toml. One with mistakes still gives all that could be read.
 *
 * @param checks for a diagnostic's id, one of {@link #LEVELS}
 */
public record KilnToml(
    SourceFile file,
    Settings settings,
    List<Entry> entries,
    Map<String, String> checks,
    List<Diagnostic> diagnostics) {

  public static final String NAME = "kiln.toml";
  public static final int FORMAT = 1;
  public static final String EMPTY_TEXT = "format = " + FORMAT + "\n";
  public static final List<String> LEVELS = List.of("error", "warning", "note", "off");
  static final String DIAGNOSTIC_ID = "bad-configuration";

  /** The id that all drivers' warnings share. */
  public static final String DRIVER_WARNING_ID = "driver-warning";

  private static final List<String> CHECK_IDS =
      Stream.concat(Stream.of(Check.values()).map(Check::id), Stream.of(DRIVER_WARNING_ID))
          .toList();

  /** A {@code [[program]]} table; {@code index} is its place among them. */
  public record Entry(int index, List<Path> sources, Settings settings) {}

  public static KilnToml parse(SourceFile file) {
    TomlFile toml = new TomlFile(file, DIAGNOSTIC_ID);
    TomlSection root = toml.root();
    root.checkFormat(FORMAT);
    root.allowOnly(
        "format", "include", "defines", "options", "ignore_includes", "program", "checks");
    Settings settings = SettingsReader.read(root);
    List<Entry> entries = readEntries(root);
    Map<String, String> checks = readChecks(root);
    return new KilnToml(file, settings, entries, checks, toml.diagnostics());
  }

  static KilnToml unreadable(Path path, IOException cause) {
    SourceFile file = new SourceFile(path, "");
    Diagnostic problem =
        Diagnostic.of(
            DIAGNOSTIC_ID, Severity.ERROR, "cannot read this file: " + cause, file.span(0, 0));
    return new KilnToml(file, Settings.NONE, List.of(), Map.of(), List.of(problem));
  }

  public Path folder() {
    return file.path().resolveSibling("");
  }

  public Program programOf(Entry entry) {
    return entry.settings().over(settings).toProgram(entry.sources());
  }

  /** The entries that have this file among their sources. */
  public List<Entry> entriesWith(Path source) {
    return entries.stream().filter(entry -> entry.sources().contains(source)).toList();
  }

  /** The {@code [checks]} table, as the front end takes it. */
  public CheckSettings checkSettings() {
    Map<String, Severity> severities = new HashMap<>();
    Set<String> disabled = new HashSet<>();
    checks.forEach(
        (id, level) -> {
          if (level.equals("off")) {
            disabled.add(id);
          } else {
            severities.put(id, Severity.valueOf(level.toUpperCase(Locale.ROOT)));
          }
        });
    return new CheckSettings(severities, disabled);
  }

  /** An error on each listed source that is not on disk now, where no marker could stand. */
  public List<Diagnostic> absentSources() {
    if (entries.stream().flatMap(entry -> entry.sources().stream()).allMatch(Files::exists)) {
      return List.of();
    }
    List<Diagnostic> absent = new ArrayList<>();
    for (TomlSection entry : new TomlFile(file, DIAGNOSTIC_ID).root().sections("program")) {
      for (TomlSection.Text source : entry.strings("sources")) {
        Path path = entry.path(source);
        if (path != null && !Files.exists(path)) {
          String message = "cannot find the source '" + source.value() + "'";
          absent.add(Diagnostic.of(DIAGNOSTIC_ID, Severity.ERROR, message, source.span()));
        }
      }
    }
    return absent;
  }

  public boolean hasErrors() {
    return diagnostics.stream().anyMatch(Diagnostic::isError);
  }

  private static List<Entry> readEntries(TomlSection root) {
    List<Entry> entries = new ArrayList<>();
    List<TomlSection> sections = root.sections("program");
    for (int index = 0; index < sections.size(); index++) {
      TomlSection section = sections.get(index);
      section.allowOnly("sources", "include", "defines", "options", "ignore_includes");
      List<Path> sources = section.paths("sources");
      Settings settings = SettingsReader.read(section);
      if (sources.isEmpty()) {
        root.file().error(section.span(), "a [[program]] needs sources = [\"FILE\", ...]");
      } else {
        entries.add(new Entry(index, sources, settings));
      }
    }
    return List.copyOf(entries);
  }

  private static Map<String, String> readChecks(TomlSection root) {
    TomlSection section = root.section("checks");
    if (section == null) {
      return Map.of();
    }
    Map<String, String> checks = new HashMap<>();
    for (String id : section.keys()) {
      if (section.value(id) instanceof String level && LEVELS.contains(level)) {
        checks.put(id, level);
        if (!CHECK_IDS.contains(id)) {
          root.file().report(unknownCheck(id, section.keySpan(id)));
        }
      } else {
        root.file()
            .error(
                section.valueSpan(id),
                "'" + id + "' must be \"error\", \"warning\", \"note\" or \"off\"");
      }
    }
    return Map.copyOf(checks);
  }

  /** Only a warning, since the id may be that of a later release. */
  private static Diagnostic unknownCheck(String id, Span key) {
    String near = NearNames.nearest(id, CHECK_IDS, candidate -> true);
    String message =
        "'"
            + id
            + "' is not the id of a warning or a note, so this line has no effect"
            + (near == null ? "" : "; did you mean '" + near + "'?");
    return Diagnostic.of("unknown-check", Severity.WARNING, message, key)
        .withFixes(
            Stream.ofNullable(near)
                .map(name -> new Fix("Change to '" + name + "'", List.of(new TextEdit(key, name))))
                .toList());
  }
}

package dev.kiln.project.runfile;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.project.Settings;
import dev.kiln.project.runfile.Run.Data;
import dev.kiln.project.runfile.Run.Memory;
import dev.kiln.project.runfile.Value.Table;
import dev.kiln.project.runfile.Value.Text;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * One version of a run file, or of the same text in a launch configuration, whose path need only
 * name the folder that the text's paths are relative to. It is immutable, and reading never fails:
 * mistakes become {@link #diagnostics}.
 */
public final class RunFile {
  public static final String SUFFIX = ".run.toml";

  private final SourceFile source;
  private final ValueReader reader;
  private final Run run;
  private final Settings settings;
  private final List<Diagnostic> diagnostics;
  private final boolean isToml;

  private RunFile(SourceFile source) {
    this.source = source;
    reader = new ValueReader(source);
    List<Diagnostic> syntaxErrors = reader.diagnostics();
    isToml = syntaxErrors.isEmpty();
    run = new RunReader(reader).read(reader.document());
    for (Text path : paths()) {
      try {
        resolve(path);
      } catch (InvalidPathException e) {
        reader.error("bad-value", "not a valid path: " + e.getReason(), path);
      }
    }
    settings = reader.diagnostics().isEmpty() ? reader.settings() : Settings.NONE;
    // After a syntax error, whatever else seems missing may only have been skipped.
    diagnostics = isToml ? reader.diagnostics() : syntaxErrors;
  }

  public static RunFile read(SourceFile source) {
    return new RunFile(source);
  }

  /** The file that would hold this document at this absolute path. */
  public static RunFile of(Path path, Table document) {
    return read(new SourceFile(path, RunWriter.write(document)));
  }

  public SourceFile source() {
    return source;
  }

  /** Whether {@link RunEdits} can change it. */
  public boolean isToml() {
    return isToml;
  }

  /** Everything that the file holds, for changing with {@link Table#with}. */
  public Table document() {
    return reader.document();
  }

  /** The parts that could be read. */
  public Run run() {
    return run;
  }

  /** The build settings of {@code [program]}, but for the defines that take a param's value. */
  public Settings settings() {
    return settings;
  }

  /** Mistakes that show without the program; all are errors. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /** Where a value of this file stands. For a list or a table that is its key. */
  public Span span(Value value) {
    return reader.span(value);
  }

  public Span keySpan(Value value) {
    return reader.keySpan(value);
  }

  /** The keys and indexes that lead to a value of this file. */
  public List<Object> pathOf(Value value) {
    return reader.pathOf(value);
  }

  /** The absolute path that the text names. Either kind of slash separates its parts. */
  public Path resolve(Text path) {
    return source.path().resolveSibling(path.value().replace('\\', '/')).normalize();
  }

  /** Every value that names a file or a folder. */
  public List<Text> paths() {
    List<Text> paths = new ArrayList<>(run.program().sources());
    paths.addAll(run.program().include());
    List<Memory> memories = new ArrayList<>(run.buffers().values());
    memories.addAll(run.images().values());
    Stream.concat(
            memories.stream().map(Memory::data),
            run.expectations().stream().map(Run.Expectation::data))
        .filter(Data.File.class::isInstance)
        .forEach(data -> paths.add(((Data.File) data).path()));
    Stream.concat(memories.stream().map(Memory::save), Stream.of(run.program().binary()))
        .filter(Objects::nonNull)
        .forEach(paths::add);
    return paths;
  }
}

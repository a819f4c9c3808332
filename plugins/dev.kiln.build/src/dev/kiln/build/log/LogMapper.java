package dev.kiln.build.log;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.Frontend;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Note;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.project.KilnToml;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a driver's log onto a program's files: one diagnostic a message, with its notes. */
public final class LogMapper {
  public static final String ERROR_ID = "driver-error";
  public static final String WARNING_ID = KilnToml.DRIVER_WARNING_ID;

  private static final int MAX_NOTES = 10;

  /**
   * A mapped log.
   *
   * @param unrecognised its lines that are neither a message nor known noise
   */
  public record Mapped(List<Diagnostic> diagnostics, List<String> unrecognised) {}

  private final Program program;
  private final Map<Path, SourceFile> files;
  private final Numberings numberings;
  private @Nullable Analysis analysis;

  /** A mapper for one thread. {@code files} holds the program's sources and their headers. */
  public LogMapper(Program program, Map<Path, SourceFile> files) {
    this.program = program;
    this.files = files;
    this.numberings = new Numberings(program, files);
  }

  /** Maps a log whose main source was the program's text, joined or flattened by some host. */
  public Mapped map(String log) {
    return map(log, List.of());
  }

  /**
   * Maps a log whose main source may have been made of {@code #include} lines.
   *
   * @param included the file that each of those lines stood for
   */
  public Mapped map(String log, List<SourceFile> included) {
    List<Diagnostic> unreadable = filesThatAreNotText();
    if (!unreadable.isEmpty()) {
      return new Mapped(unreadable, List.of());
    }
    ParsedLog parsed = ParsedLog.of(log);
    LineFinder lines = new LineFinder(numberings, files.values(), parsed.entries());
    List<Diagnostic> diagnostics = new ArrayList<>();
    for (LogEntry entry : parsed.entries()) {
      if (entry.severity() != Severity.NOTE) {
        diagnostics.add(diagnose(entry, lines, included));
      } else if (!diagnostics.isEmpty()) {
        int last = diagnostics.size() - 1;
        diagnostics.set(last, withNote(diagnostics.get(last), entry, lines));
      }
    }
    // PoCL repeats itself.
    return new Mapped(diagnostics.stream().distinct().toList(), parsed.unrecognised());
  }

  /** The token at a position that a driver gave outside a build log; the column may be 0. */
  public Optional<Span> locate(String file, int line, int column) {
    LogPlace place = new LogPlace(file, line, column, null);
    return numberings.readings(place).stream().findFirst().map(found -> found.pointedAt(place));
  }

  /** Where a problem of the whole program is shown: its last source's first line. */
  public Span start() {
    Path main = program.sources().get(program.sources().size() - 1);
    return new SourceLine(Objects.requireNonNull(files.get(main)), 1).trimmed();
  }

  /** Drivers answer a file saved as UTF-16 with a message for each character, and no cause. */
  private List<Diagnostic> filesThatAreNotText() {
    if (files.values().stream().noneMatch(file -> file.text().indexOf('\0') >= 0)) {
      return List.of();
    }
    return analysis().diagnostics().stream()
        .filter(diagnostic -> diagnostic.id().equals("unreadable-file"))
        .toList();
  }

  private Diagnostic diagnose(LogEntry entry, LineFinder lines, List<SourceFile> included) {
    LogPlace place = entry.place();
    if (place == null) {
      Optional<Span> symbol =
          Optional.ofNullable(entry.symbol()).flatMap(name -> SymbolFinder.find(analysis(), name));
      return diagnostic(entry, "", symbol.orElse(start()));
    }
    if (place.line() >= 1
        && place.line() <= included.size()
        && numberings.isMainSource(place.file())) {
      // Only what is still open at a file's end is reported on its #include line.
      SourceFile file = included.get(place.line() - 1);
      int end = file.text().stripTrailing().length();
      return diagnostic(entry, "", file.span(Math.max(0, end - 1), end));
    }
    List<SourceLine> found = lines.find(place, entry.message());
    if (found.isEmpty()) {
      return diagnostic(entry, whyLost(place), start());
    }
    Span likeliest = found.get(0).pointedAt(place);
    if (found.size() == 1) {
      return diagnostic(entry, "", likeliest);
    }
    String doubt =
        " (ambiguous: the line that the log shows stands in " + found.size() + " places)";
    return diagnostic(entry, doubt, likeliest)
        .withNotes(
            found.stream()
                .skip(1)
                .limit(MAX_NOTES * 5)
                .map(line -> new Note("or here", line.pointedAt(place)))
                .toList());
  }

  private String whyLost(LogPlace place) {
    if (place.file().equals("<built-in>") || place.file().equals("<command line>")) {
      return " (in the driver's own definitions: a -D option probably clashes with one of them)";
    }
    String where = " (line " + place.line() + " of " + place.file();
    if (!numberings.isMainSource(place.file())) {
      return where + ", which is not among the program's files)";
    }
    LogPlace.Echo echo = place.echo();
    return echo == null
        ? where + ": the sources are shorter, and the log shows no line to look for)"
        : where + ": no line of the sources reads \"" + echo.text().strip() + "\")";
  }

  /** Notes in the driver's own headers, such as dozens of overloads, are dropped. */
  private static Diagnostic withNote(Diagnostic diagnostic, LogEntry note, LineFinder lines) {
    LogPlace place = note.place();
    if (place == null || diagnostic.notes().size() >= MAX_NOTES) {
      return diagnostic;
    }
    Stream<Note> added =
        lines.find(place, note.message()).stream()
            .limit(1)
            .map(line -> new Note(note.message(), line.pointedAt(place)));
    return diagnostic.withNotes(Stream.concat(diagnostic.notes().stream(), added).toList());
  }

  private static Diagnostic diagnostic(LogEntry entry, String remark, Span span) {
    String id = entry.severity() == Severity.ERROR ? ERROR_ID : WARNING_ID;
    return Diagnostic.of(id, entry.severity(), entry.message() + remark, span);
  }

  private Analysis analysis() {
    if (analysis == null) {
      analysis = new Frontend(this::read).analyze(program);
    }
    return analysis;
  }

  private SourceFile read(Path path) throws NoSuchFileException {
    SourceFile file = files.get(path);
    if (file == null) {
      throw new NoSuchFileException(path.toString());
    }
    return file;
  }
}

package dev.kiln.build;

import dev.kiln.build.log.LogMapper;
import dev.kiln.device.BuildResult;
import dev.kiln.device.Device;
import dev.kiln.device.ProgramCode;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Sources;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.targets.Version;
import dev.kiln.project.ProgramFinder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A program with the text of every file that it could include, as it stood at one moment. The
 * driver's main source is one {@code #include} for each source, so that every driver's log names
 * the real files with their real line numbers, however many sources are joined.
 */
public record DriverInput(Program program, Map<Path, SourceFile> files) {
  public static final String FAILURE_ID = "driver-failure";

  private static final int QUOTED_LOG_LINES = 3;

  public static DriverInput read(Program program, Sources sources) throws IOException {
    return read(program, new ProgramFinder(sources), sources);
  }

  /** Quicker for many programs, since the finder remembers the files that it has scanned. */
  public static DriverInput read(Program program, ProgramFinder finder, Sources sources)
      throws IOException {
    Map<Path, SourceFile> files = new TreeMap<>();
    for (Path path : finder.filesOf(List.of(program)).getOrDefault(program, Set.of())) {
      files.put(path, sources.read(path));
    }
    return new DriverInput(program, Collections.unmodifiableMap(files));
  }

  /** What is sent to a device. The version is always named, since drivers' defaults differ. */
  public ProgramCode.Source code(Device device) {
    List<String> options = new ArrayList<>(program.options());
    if (options.stream().noneMatch(option -> option.startsWith("-cl-std="))) {
      options.add(Version.DEFAULT.option());
    }
    if (device.extensions().contains("cl_nv_compiler_options")) {
      options.add("-cl-nv-verbose");
    }
    Map<Path, String> texts = new TreeMap<>();
    files.forEach((path, file) -> texts.put(path, file.text()));
    String main =
        included().stream()
            .map(file -> "#include \"" + file.path() + "\"\n")
            .collect(Collectors.joining());
    return new ProgramCode.Source(
        main,
        texts,
        program.includeFolders(),
        program.defines(),
        options,
        program.ignoreIncludes());
  }

  /** The build's problems, each naming the device. A failed build always has an error. */
  public List<Diagnostic> diagnose(Device device, BuildResult result) {
    return problemsOf(result).stream()
        .map(problem -> problem.withDevices(List.of(device.label())))
        .toList();
  }

  /** The token at a position that a driver gave outside a build log; the column may be 0. */
  public Optional<Span> locate(String file, int line, int column) {
    return mapper().locate(file, line, column);
  }

  public LogMapper mapper() {
    return new LogMapper(program, files);
  }

  private List<Diagnostic> problemsOf(BuildResult result) {
    if (result instanceof BuildResult.Cancelled) {
      return List.of();
    }
    if (!(result instanceof BuildResult.Finished finished)) {
      return List.of(failure(result.message()));
    }
    // Lines that the worker put first stand for nothing better than the first file.
    List<SourceFile> mainLines = new ArrayList<>(included());
    mainLines.addAll(0, Collections.nCopies(finished.lineShift(), mainLines.get(0)));
    LogMapper.Mapped mapped = mapper().map(finished.log(), mainLines);
    if (finished.succeeded()) {
      // The return code decides, never the log.
      return mapped.diagnostics().stream()
          .map(problem -> problem.isError() ? problem.withSeverity(Severity.WARNING) : problem)
          .toList();
    }
    if (mapped.diagnostics().stream().anyMatch(Diagnostic::isError)) {
      return mapped.diagnostics();
    }
    String quoted =
        mapped.unrecognised().stream().limit(QUOTED_LOG_LINES).collect(Collectors.joining(" "));
    Diagnostic failure =
        failure(finished.message() + (quoted.isEmpty() ? "" : " Its log says: " + quoted));
    return Stream.concat(mapped.diagnostics().stream(), Stream.of(failure)).toList();
  }

  private Diagnostic failure(String message) {
    return Diagnostic.of(FAILURE_ID, Severity.ERROR, message, mapper().start());
  }

  private List<SourceFile> included() {
    return Stream.concat(program.forcedIncludes().stream(), program.sources().stream())
        .flatMap(path -> Stream.ofNullable(files.get(path)))
        .toList();
  }
}

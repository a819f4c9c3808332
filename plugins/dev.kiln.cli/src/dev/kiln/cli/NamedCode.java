package dev.kiln.cli;

import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.project.FileChecker;
import dev.kiln.project.ProgramFinder;
import dev.kiln.project.ProjectFiles;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What the files and folders on a command line stand for, in the order named.
 *
 * @param settingsProblems those of the kiln.toml files that apply
 */
record NamedCode(List<Unit> units, List<Diagnostic> settingsProblems) {
  /** A program, or a file to be seen inside one. */
  sealed interface Unit {
    Path file();
  }

  record WholeProgram(Program program) implements Unit {
    @Override
    public Path file() {
      return program.sources().get(0);
    }
  }

  record PartOfProgram(Path file) implements Unit {}

  static NamedCode of(List<Path> typed, Terminal terminal, ProgramFinder finder)
      throws IOException {
    Set<Unit> units = new LinkedHashSet<>();
    for (Path path : typed) {
      units.addAll(unitsAt(terminal.resolve(path), finder));
    }
    List<Diagnostic> problems =
        units.stream()
            .map(unit -> unit.file().resolveSibling(""))
            .distinct()
            .flatMap(folder -> finder.configurationIn(folder).stream())
            .distinct()
            .flatMap(toml -> toml.diagnostics().stream())
            .toList();
    return new NamedCode(List.copyOf(units), problems);
  }

  /** Going on with half-read settings would bury the real mistake under false errors. */
  boolean hasBadSettings() {
    return settingsProblems.stream().anyMatch(Diagnostic::isError);
  }

  /** The programs, where a header stands for the one that it is checked in. */
  List<Program> programs(FileChecker checker) {
    return units.stream()
        .map(
            unit ->
                unit instanceof WholeProgram whole
                    ? whole.program()
                    : checker.check(unit.file()).program())
        .distinct()
        .toList();
  }

  private static List<Unit> unitsAt(Path path, ProgramFinder finder) throws IOException {
    if (!Files.exists(path)) {
      throw new NoSuchFileException(path.toString());
    }
    if (!Files.isReadable(path)) {
      throw new AccessDeniedException(path.toString());
    }
    if (Files.isDirectory(path)) {
      return unitsUnder(path, finder);
    }
    if (path.toString().endsWith(".toml")) {
      throw new UsageException(path + " is not OpenCL C; name a kernel file or a folder");
    }
    boolean isListed =
        finder.configurationOf(path).filter(toml -> !toml.entriesWith(path).isEmpty()).isPresent();
    return ProjectFiles.isKernelFile(path) || isListed
        ? finder.named(path).stream().<Unit>map(WholeProgram::new).toList()
        : List.of(new PartOfProgram(path));
  }

  private static List<Unit> unitsUnder(Path folder, ProgramFinder finder) {
    List<Program> programs = finder.under(folder);
    List<Unit> units = new ArrayList<>();
    programs.forEach(program -> units.add(new WholeProgram(program)));
    if (finder.configurationIn(folder).filter(toml -> !toml.folder().equals(folder)).isPresent()) {
      // Programs elsewhere in the project may be the only users of fragments in this folder.
      Set<Path> covered = new HashSet<>();
      finder.filesOf(programs).values().forEach(covered::addAll);
      ProjectFiles.under(folder, file -> ProjectFiles.isKernelFile(file) && !covered.contains(file))
          .forEach(file -> units.add(new PartOfProgram(file)));
    }
    if (units.isEmpty()) {
      throw new UsageException("there is no .cl file under " + folder);
    }
    return units;
  }
}

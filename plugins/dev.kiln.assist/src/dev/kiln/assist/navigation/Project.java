package dev.kiln.assist.navigation;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.Frontend;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.targets.Target;
import dev.kiln.project.CheckedFile;
import dev.kiln.project.FileChecker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The programs around a file, for services that look beyond one program.
 *
 * <p>Analysing a thousand programs takes a while, and most add nothing to a search: they share the
 * files that hold the name. So a search can ask for just enough programs to read each such file. A
 * rename cannot: any program's macros may give shared text another meaning.
 */
public final class Project {
  /** Up to this many programs are all searched, since each may see a shared file differently. */
  private static final int FEW_PROGRAMS = 32;

  private final FileChecker checker;
  private final Target target;
  private final Cancellation cancellation;
  private final Map<Program, Set<Path>> files = new LinkedHashMap<>();

  public Project(
      FileChecker checker, List<Program> programs, Target target, Cancellation cancellation) {
    this.checker = checker;
    this.target = target;
    this.cancellation = cancellation;
    Map<Program, Set<Path>> reached = checker.finder().filesOf(programs);
    programs.forEach(
        program -> files.put(program, new HashSet<>(reached.getOrDefault(program, Set.of()))));
  }

  /** The file's own program first, then the others under its kiln.toml or in its folder. */
  public static Project around(FileChecker checker, CheckedFile file, Cancellation cancellation) {
    Set<Program> programs = new LinkedHashSet<>(List.of(file.program()));
    programs.addAll(checker.finder().around(file.program().sources().get(0)));
    Project project =
        new Project(checker, List.copyOf(programs), file.analysis().target(), cancellation);
    file.analysis().preprocessed().files().stream()
        .map(SourceFile::path)
        .filter(Path::isAbsolute)
        .forEach(project.filesOf(file.program())::add);
    return project;
  }

  public List<Program> programs() {
    return List.copyOf(files.keySet());
  }

  /** Every file that the program could include. */
  public Set<Path> filesOf(Program program) {
    return files.getOrDefault(program, new HashSet<>());
  }

  public List<Program> programsUsing(Collection<Path> any) {
    return files.keySet().stream()
        .filter(program -> any.stream().anyMatch(filesOf(program)::contains))
        .toList();
  }

  /** The files of these programs whose text has any of the words. */
  public List<SourceFile> filesMentioning(List<Program> programs, Set<String> words) {
    return programs.stream()
        .flatMap(program -> filesOf(program).stream())
        .distinct()
        .sorted()
        .flatMap(path -> read(path).stream())
        .filter(file -> words.stream().anyMatch(file.text()::contains))
        .toList();
  }

  /** Enough of the programs to read every one of the files. */
  public List<Program> covering(List<SourceFile> wanted, List<Program> programs) {
    if (programs.size() <= FEW_PROGRAMS) {
      return programs;
    }
    Set<Path> left =
        wanted.stream().map(SourceFile::path).collect(Collectors.toCollection(HashSet::new));
    List<Program> chosen = new ArrayList<>();
    for (Program program : programs) {
      if (left.removeAll(filesOf(program)) || chosen.isEmpty()) {
        chosen.add(program);
      }
    }
    return chosen;
  }

  public boolean hasFewPrograms() {
    return files.size() <= FEW_PROGRAMS;
  }

  /** Groups that keep all cores busy, while few analyses are held at once. */
  public static List<List<Program>> inBatches(List<Program> programs) {
    int size = 2 * Runtime.getRuntime().availableProcessors();
    return IntStream.iterate(0, start -> start < programs.size(), start -> start + size)
        .mapToObj(start -> programs.subList(start, Math.min(start + size, programs.size())))
        .toList();
  }

  public Analysis analyze(Program program) {
    return analyze(program, checker.frontend());
  }

  /** Analyses with another front end, which may read other text. */
  public Analysis analyze(Program program, Frontend frontend) {
    return frontend.analyze(program, target, CheckSettings.DEFAULT, cancellation);
  }

  public Optional<SourceFile> read(Path path) {
    cancellation.throwIfCancelled();
    try {
      return Optional.of(checker.sources().read(path));
    } catch (IOException e) {
      // Checking reports it; a search has nothing to find there.
      return Optional.empty();
    }
  }
}

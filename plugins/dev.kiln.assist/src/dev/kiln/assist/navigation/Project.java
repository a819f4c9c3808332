package dev.kiln.assist.navigation;

import dev.kiln.assist.names.Subjects;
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
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The programs around a file, for services that look beyond one program.
 *
 * <p>Analysing a thousand programs takes a while, and most add nothing to a search: they share the
 * files that hold the name. So a search can ask for just enough programs to read each such file.
 */
public final class Project {
  /** Up to this many programs are all searched, since each may see a shared file differently. */
  private static final int FEW_PROGRAMS = 32;

  private final FileChecker checker;
  private final Target target;
  private final Cancellation cancellation;
  private final Map<Program, Set<Path>> files = new LinkedHashMap<>();
  private final Map<Path, Optional<SourceFile>> texts = new ConcurrentHashMap<>();
  private final List<Path> folders;

  Project(
      FileChecker checker,
      List<Path> folders,
      List<Program> programs,
      Target target,
      Cancellation cancellation) {
    this.checker = checker;
    this.folders = folders;
    this.target = target;
    this.cancellation = cancellation;
    Map<Program, Set<Path>> reached = checker.finder().filesOf(programs);
    programs.forEach(
        program -> files.put(program, new HashSet<>(reached.getOrDefault(program, Set.of()))));
  }

  /**
   * The file's own program first, then the others under its kiln.toml or in its folder, and those
   * of any of the user's open folders that holds it.
   */
  public static Project around(
      FileChecker checker, List<Path> openFolders, CheckedFile file, Cancellation cancellation) {
    Path source = file.program().sources().get(0);
    Path root = checker.finder().rootOf(source);
    Set<Program> programs = new LinkedHashSet<>(List.of(file.program()));
    List<Path> holders =
        openFolders.stream()
            .filter(folder -> file.path().startsWith(folder) || source.startsWith(folder))
            .toList();
    holders.forEach(folder -> programs.addAll(checker.finder().under(folder)));
    if (holders.stream().noneMatch(root::startsWith)) {
      programs.addAll(checker.finder().around(source));
    }
    List<Path> folders = Stream.concat(Stream.of(root), openFolders.stream()).distinct().toList();
    return of(checker, folders, List.copyOf(programs), file, cancellation);
  }

  /** The file's own program alone. */
  static Project of(FileChecker checker, CheckedFile file, Cancellation cancellation) {
    return of(checker, List.of(), List.of(file.program()), file, cancellation);
  }

  private static Project of(
      FileChecker checker,
      List<Path> folders,
      List<Program> programs,
      CheckedFile file,
      Cancellation cancellation) {
    Project project =
        new Project(checker, folders, programs, file.analysis().target(), cancellation);
    file.analysis().preprocessed().files().stream()
        .map(SourceFile::path)
        .filter(Path::isAbsolute)
        .forEach(project.filesOf(file.program())::add);
    return project;
  }

  /** Where its run files may be. */
  public List<Path> folders() {
    return folders;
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

  /** The files of these programs whose text has the word; all of them for the empty word. */
  public List<SourceFile> filesMentioning(List<Program> programs, String word) {
    return programs.stream()
        .flatMap(program -> filesOf(program).stream())
        .distinct()
        .sorted()
        .flatMap(path -> read(path).stream())
        .filter(file -> mentions(file.text(), word))
        .toList();
  }

  /** Whether the text has the word, other than as a part of a longer name. */
  public static boolean mentions(String text, String word) {
    if (word.isEmpty() || !Subjects.isWordCharacter(word.charAt(0))) {
      return text.contains(word);
    }
    for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
      int end = at + word.length();
      if ((at == 0 || !Subjects.isWordCharacter(text.charAt(at - 1)))
          && (end == text.length() || !Subjects.isWordCharacter(text.charAt(end)))) {
        return true;
      }
    }
    return false;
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
    return texts.computeIfAbsent(path, this::readNow);
  }

  private Optional<SourceFile> readNow(Path path) {
    try {
      return Optional.of(checker.sources().read(path));
    } catch (IOException e) {
      // Checking reports it; a search has nothing to find there.
      return Optional.empty();
    }
  }
}

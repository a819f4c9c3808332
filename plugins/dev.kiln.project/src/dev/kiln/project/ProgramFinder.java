package dev.kiln.project;

import dev.kiln.lang.Frontend;
import dev.kiln.lang.Program;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Says which programs there are. Each .cl file that no other includes is one, and kiln.toml says
 * the rest. Every answer is about the files as they are now; keep one finder, since it reads again
 * only the files that changed. It is safe for several threads. Paths are absolute and normalised.
 */
public final class ProgramFinder {
  private final Sources sources;
  private final Settings overrides;
  private final DirectiveCache directives;
  private final Frontend frontend;
  private final Map<Path, KilnToml> configurations = new ConcurrentHashMap<>();

  public ProgramFinder(Sources sources) {
    this(sources, Settings.NONE);
  }

  /** A finder whose programs have {@code overrides} over all other settings. */
  public ProgramFinder(Sources sources, Settings overrides) {
    this.sources = sources;
    this.overrides = overrides;
    this.directives = new DirectiveCache(sources);
    this.frontend = new Frontend(sources);
  }

  Frontend frontend() {
    return frontend;
  }

  /** The kiln.toml in this file's folder, or the nearest above. */
  public Optional<KilnToml> configurationOf(Path file) {
    return configurationIn(file.resolveSibling(""));
  }

  /** The kiln.toml in this folder, or the nearest above. */
  public Optional<KilnToml> configurationIn(Path folder) {
    for (Path above = folder; above != null; above = above.getParent()) {
      Optional<KilnToml> found = read(above.resolve(KilnToml.NAME));
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /** The folder in which a file's users are sought: that of its kiln.toml, else its own. */
  public Path rootOf(Path file) {
    return configurationOf(file).map(KilnToml::folder).orElse(file.resolveSibling(""));
  }

  /** The program of these sources: the entry that lists just them, else the general settings. */
  public Program of(List<Path> joined) {
    Optional<KilnToml> configuration = configurationOf(joined.get(0));
    for (KilnToml.Entry entry : configuration.map(KilnToml::entries).orElse(List.of())) {
      if (entry.sources().equals(joined)) {
        return overrides.over(configuration.orElseThrow().programOf(entry));
      }
    }
    return undeclared(joined, configuration);
  }

  /**
   * What naming a file on the command line means: a .cl file is a program of its own unless
   * kiln.toml lists it, and a header stands for the first program that uses it.
   */
  public List<Program> named(Path file) {
    Optional<KilnToml> configuration = configurationOf(file);
    List<Program> declared =
        configuration.stream()
            .flatMap(toml -> toml.entriesWith(file).stream().map(toml::programOf))
            .map(overrides::over)
            .toList();
    if (!declared.isEmpty()) {
      return declared;
    }
    return ProjectFiles.isKernelFile(file)
        ? List.of(undeclared(List.of(file), configuration))
        : using(file).subList(0, 1);
  }

  /** The programs with a source in this folder or below it, sorted by their first source. */
  public List<Program> under(Path folder) {
    Path root = configurationIn(folder).map(KilnToml::folder).orElse(folder);
    return index(root, ProjectFiles.under(root, ProjectFiles::isKernelFile)).programs().stream()
        .filter(
            program ->
                root.equals(folder)
                    || program.sources().stream().anyMatch(source -> source.startsWith(folder)))
        .toList();
  }

  /**
   * The programs that could use a file, the likeliest first. A file that none uses is a program by
   * itself, so there is always one. An {@code #include} counts even where an {@code #if} hides it.
   */
  public List<Program> using(Path file) {
    directives.markOpen(file);
    List<Program> users = new ArrayList<>(indexAround(file).usersOf(file));
    users.sort(
        Comparator.comparing((Program program) -> !program.sources().contains(file))
            .thenComparing(program -> !stem(program.sources().get(0)).equals(stem(file))));
    return users.isEmpty() ? List.of(of(List.of(file))) : users;
  }

  /** All programs under this file's kiln.toml, or else in its folder. */
  public List<Program> around(Path file) {
    return indexAround(file).programs();
  }

  /** The sources of these programs and every file that they could include. */
  public Map<Program, Set<Path>> filesOf(List<Program> programs) {
    IncludeGraph graph = new IncludeGraph(directives, frontend);
    Map<Program, Set<Path>> files = new ConcurrentHashMap<>();
    programs.parallelStream().forEach(program -> files.put(program, graph.filesOf(program)));
    return files;
  }

  private ProgramIndex indexAround(Path file) {
    Path root = rootOf(file);
    return index(
        root,
        configurationIn(root).isPresent()
            ? ProjectFiles.under(root, ProjectFiles::isKernelFile)
            : ProjectFiles.in(root, ProjectFiles::isKernelFile));
  }

  private ProgramIndex index(Path root, List<Path> kernelFiles) {
    Map<Path, Optional<KilnToml>> byFolder = new HashMap<>();
    byFolder.put(root, configurationIn(root));
    List<Program> candidates = new ArrayList<>();
    for (Path file : kernelFiles) {
      Optional<KilnToml> configuration =
          byFolder.computeIfAbsent(file.resolveSibling(""), this::configurationIn);
      candidates.add(undeclared(List.of(file), configuration));
    }
    List<Program> declared =
        byFolder.values().stream()
            .flatMap(Optional::stream)
            .distinct()
            .flatMap(this::declaredIn)
            .toList();
    return ProgramIndex.of(declared, candidates, new IncludeGraph(directives, frontend));
  }

  private Stream<Program> declaredIn(KilnToml toml) {
    return toml.entries().stream().map(toml::programOf).map(overrides::over);
  }

  private Program undeclared(List<Path> joined, Optional<KilnToml> configuration) {
    return overrides
        .over(configuration.map(KilnToml::settings).orElse(Settings.NONE))
        .toProgram(joined);
  }

  private Optional<KilnToml> read(Path path) {
    SourceFile file;
    try {
      file = sources.read(path);
    } catch (NoSuchFileException e) {
      return Optional.empty();
    } catch (IOException e) {
      return Files.exists(path) ? Optional.of(KilnToml.unreadable(path, e)) : Optional.empty();
    }
    return Optional.of(
        configurations.compute(
            path,
            (key, known) ->
                known != null && known.file().text().equals(file.text())
                    ? known
                    : KilnToml.parse(file)));
  }

  private static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
  }
}

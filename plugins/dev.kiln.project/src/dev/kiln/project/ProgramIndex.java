package dev.kiln.project;

import dev.kiln.lang.Program;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The programs of a folder at one moment, and the programs that use each file. */
record ProgramIndex(List<Program> programs, Map<Path, List<Program>> users) {

  private record Reach(Program program, Set<Path> files) {
    Path source() {
      return program.sources().get(0);
    }
  }

  /**
   * Chooses the programs.
   *
   * @param declared programs that kiln.toml lists
   * @param candidates files that are programs unless another includes them
   */
  static ProgramIndex of(List<Program> declared, List<Program> candidates, IncludeGraph graph) {
    List<Reach> chosen = new ArrayList<>(reach(declared, graph));
    List<Reach> open = reach(candidates, graph);
    Set<Path> included = new HashSet<>();
    chosen.forEach(reach -> included.addAll(reach.files));
    for (Reach reach : open) {
      reach.files.stream().filter(file -> !file.equals(reach.source())).forEach(included::add);
    }
    open.stream().filter(reach -> !included.contains(reach.source())).forEach(chosen::add);

    // Files that only include each other would otherwise belong to no program.
    Set<Path> covered = new HashSet<>();
    chosen.forEach(reach -> covered.addAll(reach.files));
    for (Reach reach : open) {
      if (!covered.contains(reach.source())) {
        chosen.add(reach);
        covered.addAll(reach.files);
      }
    }
    chosen.sort(Comparator.comparing(Reach::source));

    Map<Path, List<Program>> users = new HashMap<>();
    for (Reach reach : chosen) {
      reach.files.forEach(
          file -> users.computeIfAbsent(file, key -> new ArrayList<>()).add(reach.program));
    }
    return new ProgramIndex(chosen.stream().map(Reach::program).toList(), users);
  }

  List<Program> usersOf(Path file) {
    return List.copyOf(users.getOrDefault(file, List.of()));
  }

  private static List<Reach> reach(List<Program> programs, IncludeGraph graph) {
    return programs.parallelStream()
        .map(program -> new Reach(program, graph.filesOf(program)))
        .toList();
  }
}

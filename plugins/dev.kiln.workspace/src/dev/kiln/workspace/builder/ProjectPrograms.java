package dev.kiln.workspace.builder;

import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.project.KilnToml;
import dev.kiln.project.ProgramFinder;
import dev.kiln.workspace.WorkspaceFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;

/**
 * A project's programs, each with its kiln.toml.
 *
 * @param mistakes those in kiln.toml files. Their programs are left out, since half-read settings
 *     would bury the mistake under false errors
 */
record ProjectPrograms(Map<Program, Optional<KilnToml>> programs, List<Diagnostic> mistakes) {
  static ProjectPrograms of(IProject project, ProgramFinder finder) throws CoreException {
    Map<Path, Optional<KilnToml>> byFolder = new HashMap<>();
    Map<Program, Optional<KilnToml>> programs = new LinkedHashMap<>();
    for (Path root : rootsOf(project)) {
      byFolder.computeIfAbsent(root, finder::configurationIn);
      for (Program program : finder.under(root)) {
        Path main = program.sources().get(0);
        Optional<KilnToml> toml =
            byFolder.computeIfAbsent(main.resolveSibling(""), finder::configurationIn);
        if (toml.filter(KilnToml::hasErrors).isEmpty() && !isBuildOutput(project, main)) {
          programs.put(program, toml);
        }
      }
    }
    List<Diagnostic> mistakes =
        byFolder.values().stream()
            .flatMap(Optional::stream)
            .distinct()
            .flatMap(
                toml -> Stream.concat(toml.diagnostics().stream(), toml.absentSources().stream()))
            .toList();
    return new ProjectPrograms(programs, mistakes);
  }

  private static List<Path> rootsOf(IProject project) throws CoreException {
    List<Path> roots = new ArrayList<>(WorkspaceFiles.path(project).stream().toList());
    project.accept(
        member -> {
          if (member.getType() == IResource.FOLDER && member.isLinked()) {
            WorkspaceFiles.path(member.requestResource()).ifPresent(roots::add);
          }
          return true;
        },
        IResource.NONE);
    return roots;
  }

  /** Other builders copy kernels to their output folders, which they mark as derived. */
  private static boolean isBuildOutput(IProject project, Path file) {
    return Stream.of(project.getWorkspace().getRoot().findFilesForLocationURI(file.toUri()))
        .anyMatch(found -> found.isDerived(IResource.CHECK_ANCESTORS));
  }
}

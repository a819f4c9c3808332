package dev.kiln.assist.rename;

import dev.kiln.assist.names.NameKind;
import dev.kiln.assist.navigation.Project;
import dev.kiln.lang.Program;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.source.TextEdit;
import dev.kiln.project.ProjectFiles;
import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Follows a kernel's or a parameter's name into the run files that launch it.
 *
 * @param programs those that see the renamed thing
 */
record RunFileRenames(Project project, List<Program> programs) {

  List<TextEdit> edits(Rename.Renamable renamable, String newName) throws RenameRefusedException {
    String kernel = renamable.kernel();
    if (kernel == null && renamable.kind() != NameKind.MACRO) {
      return List.of();
    }
    List<TextEdit> edits = new ArrayList<>();
    for (RunFile file : runFilesNaming(renamable.name())) {
      if (kernel == null) {
        refuseIfDefined(file, renamable.name());
      } else if (renamable.kind() == NameKind.KERNEL) {
        stepsOf(kernel, file)
            .forEach(step -> edits.add(replace(file.span(step.kernel()), kernel, newName)));
      } else {
        stepsOf(kernel, file)
            .map(
                step -> step.args() instanceof Value.Table args ? args.get(renamable.name()) : null)
            .filter(Objects::nonNull)
            .forEach(value -> edits.add(replace(file.keySpan(value), renamable.name(), newName)));
      }
    }
    return edits;
  }

  private List<RunFile> runFilesNaming(String name) {
    Set<Path> sources =
        programs.stream()
            .flatMap(program -> program.sources().stream())
            .collect(Collectors.toSet());
    return project.folders().stream()
        .flatMap(
            folder ->
                ProjectFiles.under(folder, path -> path.toString().endsWith(RunFile.SUFFIX))
                    .stream())
        .distinct()
        .flatMap(path -> project.read(path).stream())
        .filter(source -> source.text().contains(name))
        .map(RunFile::read)
        .filter(
            file ->
                file.run().program().sources().stream()
                    .map(file::resolve)
                    .anyMatch(sources::contains))
        .toList();
  }

  private static Stream<Run.Step> stepsOf(String kernel, RunFile file) {
    return file.run().steps().stream().filter(step -> step.kernel().value().equals(kernel));
  }

  private static void refuseIfDefined(RunFile file, String macro) throws RenameRefusedException {
    Value value = file.run().program().defines().get(macro);
    if (value != null) {
      throw new RenameRefusedException("a run file defines '" + macro + "'", file.keySpan(value));
    }
  }

  /** Changes only the name, so that quotes and the rest of a dotted key stay. */
  private static TextEdit replace(Span holder, String oldName, String newName) {
    int start = holder.start() + holder.text().lastIndexOf(oldName);
    return new TextEdit(holder.file().span(start, start + oldName.length()), newName);
  }
}

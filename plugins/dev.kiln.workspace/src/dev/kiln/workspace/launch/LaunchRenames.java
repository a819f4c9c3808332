package dev.kiln.workspace.launch;

import dev.kiln.project.runfile.RunEdits;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.workspace.WorkspaceFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;

/** Follows the renaming of a kernel or a parameter into the runs that configurations hold. */
public final class LaunchRenames {
  private LaunchRenames() {}

  /** The change for a kernel that {@code source} defines. It may have no children. */
  public static CompositeChange kernel(IFile source, String oldName, String newName)
      throws CoreException {
    return change(source, edits -> edits.renameKernel(oldName, newName));
  }

  public static CompositeChange parameter(
      IFile source, String kernel, String oldName, String newName) throws CoreException {
    return change(source, edits -> edits.renameParameter(kernel, oldName, newName));
  }

  private static CompositeChange change(IFile source, UnaryOperator<RunEdits> rename)
      throws CoreException {
    Optional<Path> renamedIn = WorkspaceFiles.path(source);
    List<Change> changes = new ArrayList<>();
    for (KernelLaunches.Stored stored : KernelLaunches.all()) {
      LaunchSettings settings = stored.settings();
      Optional<Path> location = settings.location();
      if (location.isEmpty() || settings.pointsAtRunFile()) {
        continue;
      }
      RunFile run = settings.heldRun(location.get());
      if (run.diagnostics().isEmpty()
          && (location.equals(renamedIn)
              || run.paths().stream()
                  .map(run::resolve)
                  .map(Optional::of)
                  .anyMatch(renamedIn::equals))) {
        LaunchSettings renamed = settings.withRun(rename.apply(new RunEdits(run)).text());
        if (!renamed.equals(settings)) {
          changes.add(new SettingsChange(stored.configuration(), settings, renamed));
        }
      }
    }
    CompositeChange all =
        new CompositeChange("Launch configurations", changes.toArray(Change[]::new));
    all.markAsSynthetic();
    return all;
  }
}

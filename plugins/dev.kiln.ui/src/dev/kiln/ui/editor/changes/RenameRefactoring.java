package dev.kiln.ui.editor.changes;

import dev.kiln.assist.names.NameKind;
import dev.kiln.assist.rename.Rename;
import dev.kiln.assist.rename.RenameRefusedException;
import dev.kiln.project.CheckedFile;
import dev.kiln.ui.editor.navigation.ProjectFolders;
import dev.kiln.workspace.LiveChecks;
import dev.kiln.workspace.WorkspaceFiles;
import dev.kiln.workspace.launch.LaunchRenames;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.jspecify.annotations.Nullable;

/** Renames in sources, run files and launch configurations, as one change. */
final class RenameRefactoring extends Refactoring {
  private final CheckedFile file;
  private final Rename.Renamable subject;
  private String newName;
  private @Nullable CompositeChange change;

  RenameRefactoring(CheckedFile file, Rename.Renamable subject) {
    this.file = file;
    this.subject = subject;
    this.newName = subject.name();
  }

  String oldName() {
    return subject.name();
  }

  void setNewName(String name) {
    newName = name;
    change = null;
  }

  @Override
  public String getName() {
    return "Rename '" + subject.name() + "'";
  }

  @Override
  public RefactoringStatus checkInitialConditions(IProgressMonitor monitor) {
    return new RefactoringStatus();
  }

  @Override
  public RefactoringStatus checkFinalConditions(IProgressMonitor monitor) {
    if (change != null) {
      return new RefactoringStatus();
    }
    try {
      Rename.Result result =
          Rename.to(
              LiveChecks.shared().checker(),
              ProjectFolders.all(),
              file,
              subject.span().start(),
              newName,
              monitor::isCanceled);
      CompositeChange all = Changes.of(getName(), result.edits());
      addLaunchConfigurations(result, all);
      change = all;
      return new RefactoringStatus();
    } catch (RenameRefusedException | CoreException e) {
      return RefactoringStatus.createFatalErrorStatus(e.getMessage());
    } catch (CancellationException e) {
      throw new OperationCanceledException();
    }
  }

  private void addLaunchConfigurations(Rename.Result result, CompositeChange all)
      throws CoreException {
    String kernel = result.subject().kernel();
    if (kernel == null) {
      return;
    }
    Set<Object> changed = new HashSet<>();
    for (IFile source :
        result.kernelSources().stream()
            .flatMap(path -> WorkspaceFiles.find(path).stream())
            .toList()) {
      CompositeChange launches =
          subject.kind() == NameKind.KERNEL
              ? LaunchRenames.kernel(source, oldName(), newName)
              : LaunchRenames.parameter(source, kernel, oldName(), newName);
      // A configuration that joins several sources is found once for each.
      for (Change launch : launches.getChildren()) {
        if (changed.add(launch.getModifiedElement())) {
          // A change can have only one parent.
          launches.remove(launch);
          all.add(launch);
        }
      }
    }
  }

  @Override
  public Change createChange(IProgressMonitor monitor) {
    return Objects.requireNonNull(change);
  }
}

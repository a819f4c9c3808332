package dev.kiln.ui.editor.changes;

import dev.kiln.assist.rename.Rename;
import dev.kiln.assist.rename.RenameRefusedException;
import dev.kiln.project.CheckedFile;
import dev.kiln.workspace.LiveChecks;
import java.util.Objects;
import java.util.concurrent.CancellationException;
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
    try {
      Rename.Result result =
          Rename.to(
              LiveChecks.shared().checker(),
              file,
              subject.span().start(),
              newName,
              monitor::isCanceled);
      CompositeChange all = Changes.of(getName(), result.edits());

      change = all;
      return new RefactoringStatus();
    } catch (RenameRefusedException | CoreException e) {
      return RefactoringStatus.createFatalErrorStatus(e.getMessage());
    } catch (CancellationException e) {
      throw new OperationCanceledException();
    }
  }

  @Override
  public Change createChange(IProgressMonitor monitor) {
    return Objects.requireNonNull(change);
  }
}

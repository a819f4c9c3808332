package dev.kiln.workspace.launch;

import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.participants.CheckConditionsContext;
import org.eclipse.ltk.core.refactoring.participants.RenameParticipant;
import org.jspecify.annotations.Nullable;

/** Takes part in renaming a file, a folder or a project. */
public final class RenameInRuns extends RenameParticipant {
  private final Moves moves = new Moves();

  @Override
  protected boolean initialize(Object element) {
    IResource resource = (IResource) element;
    moves.add(resource, resource.getParent().getFullPath().append(getArguments().getNewName()));
    return getArguments().getUpdateReferences();
  }

  @Override
  public String getName() {
    return "OpenCL runs";
  }

  @Override
  public RefactoringStatus checkConditions(
      IProgressMonitor monitor, CheckConditionsContext context) {
    return new RefactoringStatus();
  }

  @Override
  public @Nullable Change createPreChange(IProgressMonitor monitor) throws CoreException {
    return moves.change();
  }

  @Override
  public @Nullable Change createChange(IProgressMonitor monitor) {
    return null;
  }
}

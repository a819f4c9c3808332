package dev.kiln.workspace.launch;

import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.participants.CheckConditionsContext;
import org.eclipse.ltk.core.refactoring.participants.ISharableParticipant;
import org.eclipse.ltk.core.refactoring.participants.MoveArguments;
import org.eclipse.ltk.core.refactoring.participants.MoveParticipant;
import org.eclipse.ltk.core.refactoring.participants.RefactoringArguments;
import org.jspecify.annotations.Nullable;

/** Takes part in moving files and folders. One instance sees all that move together. */
public final class MoveInRuns extends MoveParticipant implements ISharableParticipant {
  private final Moves moves = new Moves();

  @Override
  protected boolean initialize(Object element) {
    addElement(element, getArguments());
    return getArguments().getUpdateReferences();
  }

  @Override
  public void addElement(Object element, RefactoringArguments arguments) {
    IResource resource = (IResource) element;
    if (((MoveArguments) arguments).getDestination() instanceof IContainer folder) {
      moves.add(resource, folder.getFullPath().append(resource.getName()));
    }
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

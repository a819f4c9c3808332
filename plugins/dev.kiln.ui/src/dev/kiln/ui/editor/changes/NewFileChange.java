package dev.kiln.ui.editor.changes;

import dev.kiln.ui.editor.OpenClEditor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;

/**
 * Creates a file, inside or outside the workspace, or takes it away again while it is unchanged.
 */
final class NewFileChange extends Change {
  private final Path path;
  private final String text;
  private final boolean creates;

  NewFileChange(Path path, String text, boolean creates) {
    this.path = path;
    this.text = text;
    this.creates = creates;
  }

  @Override
  public String getName() {
    return (creates ? "Create " : "Delete ") + path.getFileName();
  }

  @Override
  public Object getModifiedElement() {
    return path;
  }

  @Override
  public void initializeValidationData(IProgressMonitor monitor) {}

  @Override
  public RefactoringStatus isValid(IProgressMonitor monitor) throws CoreException {
    try {
      boolean asExpected = creates ? Files.notExists(path) : Files.readString(path).equals(text);
      return asExpected
          ? new RefactoringStatus()
          : RefactoringStatus.createFatalErrorStatus(path + " has changed since.");
    } catch (IOException e) {
      throw new CoreException(Status.error(path + " could not be read.", e));
    }
  }

  @Override
  public Change perform(IProgressMonitor monitor) throws CoreException {
    try {
      if (creates) {
        Files.writeString(path, text, StandardOpenOption.CREATE_NEW);
      } else {
        Files.delete(path);
      }
    } catch (IOException e) {
      throw new CoreException(Status.error(path + " could not be written.", e));
    }
    for (IFile file :
        ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(path.toUri())) {
      file.refreshLocal(IResource.DEPTH_ZERO, null);
    }
    OpenClEditor.checkAllAgain();
    return new NewFileChange(path, text, !creates);
  }
}

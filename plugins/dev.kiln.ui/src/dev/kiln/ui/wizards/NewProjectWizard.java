package dev.kiln.ui.wizards;

import java.nio.charset.StandardCharsets;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;

/** A project with a {@code kiln.toml} and a first kernel. */
public final class NewProjectWizard extends ProjectWizard {
  public NewProjectWizard() {
    super("OpenCL Project", "Create a project with a first kernel that is ready to run.", "");
  }

  @Override
  IFile fill(IProject project) throws CoreException {
    addIfAbsent(project, "kiln.toml", Starters.CONFIGURATION.getBytes(StandardCharsets.UTF_8));
    for (IResource member : project.members()) {
      if (member instanceof IFile file && "cl".equals(file.getFileExtension())) {
        return file;
      }
    }
    String name = "scale.cl";
    return addIfAbsent(project, name, Starters.kernel(name).getBytes(StandardCharsets.UTF_8));
  }
}

package dev.kiln.ui.workbench;

import dev.kiln.ui.Editors;
import dev.kiln.ui.Failures;
import dev.kiln.ui.UiThread;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.ui.IStartup;

/** Opens the file that the system property {@code kiln.open} names, importing its project first. */
public final class OpenOnStartup implements IStartup {
  @Override
  public void earlyStartup() {
    String name = System.getProperty("kiln.open");
    if (name == null) {
      return;
    }
    Path file = Path.of(name).toAbsolutePath().normalize();
    boolean isFirstStart = ResourcesPlugin.getWorkspace().getRoot().getProjects().length == 0;
    try {
      importProjectAbove(file);
    } catch (CoreException e) {
      Failures.show("The project of " + file + " could not be imported.", e);
    }
    UiThread.post(
        () -> {
          if (isFirstStart) {
            // Later starts keep the size that the user gave the window.
            Editors.activePage().getWorkbenchWindow().getShell().setMaximized(true);
          }
          OpenClPerspective.showWith(file);
        });
  }

  private static void importProjectAbove(Path file) throws CoreException {
    for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
      Path descriptionFile = folder.resolve(IProjectDescription.DESCRIPTION_FILE_NAME);
      if (Files.isRegularFile(descriptionFile)) {
        IWorkspace workspace = ResourcesPlugin.getWorkspace();
        IProjectDescription description =
            workspace.loadProjectDescription(IPath.fromPath(descriptionFile));
        IProject project = workspace.getRoot().getProject(description.getName());
        if (!project.exists()) {
          project.create(description, null);
        }
        project.open(null);
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        return;
      }
    }
  }
}

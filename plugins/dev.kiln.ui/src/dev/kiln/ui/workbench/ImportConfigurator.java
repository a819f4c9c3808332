package dev.kiln.ui.workbench;

import dev.kiln.project.ProjectFiles;
import dev.kiln.ui.Failures;
import dev.kiln.ui.UiThread;
import dev.kiln.workspace.WorkspaceFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.content.IContentDescriber;
import org.eclipse.ui.wizards.datatransfer.ProjectConfigurator;

/**
 * Gives the nature to a project with kernels that File > Open Projects from File System imports. It
 * leaves the choice of which folders are projects to the user and to other tools.
 */
public final class ImportConfigurator implements ProjectConfigurator {
  @Override
  public Set<File> findConfigurableLocations(File root, IProgressMonitor monitor) {
    return Set.of();
  }

  @Override
  public boolean shouldBeAnEclipseProject(IContainer container, IProgressMonitor monitor) {
    return false;
  }

  @Override
  public Set<IFolder> getFoldersToIgnore(IProject project, IProgressMonitor monitor) {
    return Set.of();
  }

  @Override
  public boolean canConfigure(IProject project, Set<IPath> ignored, IProgressMonitor monitor) {
    return WorkspaceFiles.path(project).stream()
        .flatMap(folder -> ProjectFiles.under(folder, ProjectFiles::isKernelFile).stream())
        .filter(file -> ignored.stream().noneMatch(path -> path.isPrefixOf(IPath.fromPath(file))))
        .anyMatch(ImportConfigurator::isOpenCl);
  }

  @Override
  public void configure(IProject project, Set<IPath> ignored, IProgressMonitor monitor) {
    try {
      NewProjects.setUp(project);
      UiThread.post(OpenClPerspective::showInsteadOfPlainOne);
    } catch (CoreException e) {
      Failures.show("The OpenCL nature could not be added to " + project.getName(), e);
    }
  }

  private static boolean isOpenCl(Path file) {
    try (InputStream contents = Files.newInputStream(file)) {
      return new OpenClDescriber().describe(contents, null) == IContentDescriber.VALID;
    } catch (IOException unreadable) {
      return false;
    }
  }
}

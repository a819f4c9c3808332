package dev.kiln.ui.wizards;

import dev.kiln.ui.Failures;
import dev.kiln.ui.workbench.NewProjects;
import dev.kiln.ui.workbench.OpenClPerspective;
import dev.kiln.workspace.WorkspaceFiles;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.actions.WorkspaceModifyOperation;
import org.eclipse.ui.dialogs.ContainerGenerator;
import org.eclipse.ui.dialogs.WizardNewProjectCreationPage;

/** Asks for a name and a place, makes an OpenCL project there, and opens one of its files. */
abstract class ProjectWizard extends Wizard implements INewWizard {
  private final WizardNewProjectCreationPage page = new WizardNewProjectCreationPage("project");

  ProjectWizard(String title, String description, String suggestedName) {
    setWindowTitle("New " + title);
    setNeedsProgressMonitor(true);
    page.setTitle(title);
    page.setDescription(description);
    page.setInitialProjectName(suggestedName);
  }

  /** Adds the project's files, off the UI thread, and returns the one to open. */
  abstract IFile fill(IProject project) throws CoreException, IOException;

  /** The chosen folder may hold the user's own files, which stay as they are. */
  static IFile addIfAbsent(IProject project, String path, byte[] content) throws CoreException {
    IFile file = project.getFile(path);
    if (!file.exists()) {
      new ContainerGenerator(file.getParent().getFullPath()).generateContainer(null);
      file.write(content, false, false, false, null);
    }
    return file;
  }

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {}

  @Override
  public void addPages() {
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    IProject project = page.getProjectHandle();
    IProjectDescription description =
        project.getWorkspace().newProjectDescription(project.getName());
    description.setLocationURI(page.useDefaults() ? null : page.getLocationURI());
    AtomicReference<IFile> first = new AtomicReference<>();
    WorkspaceModifyOperation creation =
        new WorkspaceModifyOperation() {
          @Override
          protected void execute(IProgressMonitor monitor)
              throws CoreException, InvocationTargetException {
            project.create(description, null);
            project.open(null);
            try {
              first.set(fill(project));
            } catch (IOException e) {
              throw new InvocationTargetException(e);
            }
            NewProjects.setUp(project);
          }
        };
    try {
      getContainer().run(true, false, creation);
    } catch (InvocationTargetException | InterruptedException e) {
      Failures.show("The project could not be created.", e);
      return false;
    }
    WorkspaceFiles.path(Objects.requireNonNull(first.get())).ifPresent(OpenClPerspective::showWith);
    return true;
  }
}

package dev.kiln.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.dialogs.ContainerGenerator;
import org.eclipse.ui.intro.IIntroManager;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test an empty project, and fails it on any warning or error in the error log. */
public abstract class WorkbenchCase {
  protected final IWorkbenchPage page =
      PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
  protected final IProject project =
      ResourcesPlugin.getWorkspace().getRoot().getProject("my kernels");

  private final List<IStatus> logged = new CopyOnWriteArrayList<>();
  private final ILogListener listener = (status, plugin) -> logged.add(status);

  @BeforeEach
  final void createProject() throws CoreException {
    IIntroManager intros = PlatformUI.getWorkbench().getIntroManager();
    if (intros.getIntro() != null) {
      intros.closeIntro(intros.getIntro());
    }
    Platform.addLogListener(listener);
    project.create(null);
    project.open(null);
  }

  @AfterEach
  final void deleteProject() throws CoreException {
    try {
      page.closeAllEditors(false);
      project.delete(true, null);
      Events.drain();
    } finally {
      Platform.removeLogListener(listener);
    }
    assertThat(logged).noneMatch(status -> status.matches(IStatus.WARNING | IStatus.ERROR));
  }

  /** Creates or replaces a file of the project, and the folders above it. */
  protected IFile write(String path, String text) throws CoreException {
    IFile file = project.getFile(path);
    new ContainerGenerator(file.getParent().getFullPath()).generateContainer(null);
    file.write(text.getBytes(StandardCharsets.UTF_8), true, false, false, null);
    return file;
  }
}

package dev.kiln.ui.wizards;

import dev.kiln.ui.Editors;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.dialogs.WizardNewFileCreationPage;

/** Adds a source file with one kernel to a project. */
public final class NewKernelWizard extends Wizard implements INewWizard {
  private WizardNewFileCreationPage page;

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    setWindowTitle("New OpenCL Kernel");
    page =
        new WizardNewFileCreationPage("file", selection) {
          @Override
          protected InputStream getInitialContents() {
            return new ByteArrayInputStream(
                Starters.kernel(getFileName()).getBytes(StandardCharsets.UTF_8));
          }
        };
    page.setTitle("OpenCL Kernel");
    page.setDescription("Create a source file with a kernel of the same name.");
    page.setFileExtension("cl");
  }

  @Override
  public void addPages() {
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    IFile file = page.createNewFile();
    if (file != null) {
      Editors.open(file);
    }
    return file != null;
  }
}

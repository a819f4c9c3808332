package dev.kiln.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import org.eclipse.core.resources.IFile;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.Test;

class HostCodeWizardTest extends WorkbenchCase {
  private static final String RUN =
      """
      format = 1
      program = { sources = ["twice.cl"] }
      buffers = { a = { values = [1, 2] } }
      step = [{ kernel = "twice", global = ["a.count"], args = ["a"] }]
      """;

  private WizardDialog open(String run) throws Exception {
    write("twice.cl", "kernel void twice(global int *a) { a[get_global_id(0)] *= 2; }");
    IFile file = write("twice.run.toml", run);
    IWorkbenchWizard wizard =
        PlatformUI.getWorkbench()
            .getExportWizardRegistry()
            .findWizard("dev.kiln.ui.exportHostCode")
            .createWizard();
    wizard.init(PlatformUI.getWorkbench(), new StructuredSelection(file));
    WizardDialog dialog = new WizardDialog(page.getWorkbenchWindow().getShell(), wizard);
    dialog.setBlockOnOpen(false);
    dialog.open();
    return dialog;
  }

  private static void click(WizardDialog dialog, String label) {
    Button button =
        Widgets.under(dialog.getShell(), Button.class).stream()
            .filter(each -> each.getText().replace("&", "").startsWith(label))
            .findFirst()
            .orElseThrow();
    assertThat(button.isEnabled()).as(label).isTrue();
    button.setSelection(true);
    button.notifyListeners(SWT.Selection, new Event());
  }

  @Test
  void exportsTheSelectedRunAndOverwritesOnlyWhenAsked() throws Exception {
    IFile program = write("host.py", "mine");
    WizardDialog dialog = open(RUN);
    try {
      click(dialog, "Python");
      click(dialog, "Finish");
      assertThat(dialog.getErrorMessage()).contains("host.py exists");
      assertThat(program.readString()).isEqualTo("mine");
      click(dialog, "Overwrite");
      click(dialog, "Finish");
      assertThat(program.readString()).contains("def run_twice(range_: Range, a: Memory):");
      assertThat(page.getActiveEditor().getTitle()).isEqualTo("host.py");
    } finally {
      dialog.close();
    }
  }

  @Test
  void aMistakeInTheRunIsShownAndNothingIsWritten() throws Exception {
    WizardDialog dialog = open(RUN.replace("\"twice\"", "\"thrice\""));
    try {
      click(dialog, "Finish");
      assertThat(dialog.getErrorMessage()).contains("twice.run.toml", "no kernel 'thrice'");
      assertThat(project.getFile("host.c").getLocation().toPath()).doesNotExist();
    } finally {
      dialog.close();
    }
  }
}

package dev.kiln.ui.editor.changes;

import dev.kiln.assist.rename.Rename;
import dev.kiln.assist.rename.RenameRefusedException;
import dev.kiln.ui.editor.OpenClEditor;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.ltk.ui.refactoring.RefactoringWizard;
import org.eclipse.ltk.ui.refactoring.RefactoringWizardOpenOperation;
import org.eclipse.ltk.ui.refactoring.UserInputWizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Asks for the new name, and offers the platform's preview. */
public final class RenameWizard extends RefactoringWizard {
  private final RenameRefactoring rename;

  private RenameWizard(RenameRefactoring rename) {
    super(rename, DIALOG_BASED_USER_INTERFACE | PREVIEW_EXPAND_FIRST_NODE);
    this.rename = rename;
    setDefaultPageTitle(rename.getName());
  }

  public static void start(OpenClEditor editor) {
    int offset = editor.caret();
    editor.<Runnable>ask(
        checked -> {
          try {
            RenameRefactoring rename =
                new RenameRefactoring(checked, Rename.prepare(checked, offset));
            return () -> open(rename, editor.getSite().getShell());
          } catch (RenameRefusedException e) {
            return () -> editor.tell(String.valueOf(e.getMessage()));
          }
        },
        Runnable::run);
  }

  private static void open(RenameRefactoring rename, Shell shell) {
    try {
      new RefactoringWizardOpenOperation(new RenameWizard(rename)).run(shell, "Rename");
    } catch (InterruptedException cancelled) {
      // The platform's word for a cancelled progress dialog. No thread was interrupted.
    }
  }

  @Override
  protected void addUserInputPages() {
    addPage(new NamePage());
  }

  private final class NamePage extends UserInputWizardPage {
    NamePage() {
      super("name");
    }

    @Override
    public void createControl(Composite parent) {
      Composite page = new Composite(parent, SWT.NONE);
      GridLayoutFactory.swtDefaults().numColumns(2).applyTo(page);
      new Label(page, SWT.NONE).setText("New na&me:");
      Text name = new Text(page, SWT.BORDER);
      GridDataFactory.fillDefaults().grab(true, false).applyTo(name);
      name.setText(rename.oldName());
      name.selectAll();
      name.addModifyListener(
          event -> {
            String typed = name.getText().strip();
            rename.setNewName(typed);
            setPageComplete(!typed.isEmpty() && !typed.equals(rename.oldName()));
          });
      setPageComplete(false);
      setControl(page);
      name.setFocus();
    }
  }
}

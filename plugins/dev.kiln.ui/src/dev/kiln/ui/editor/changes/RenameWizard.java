package dev.kiln.ui.editor.changes;

import dev.kiln.assist.rename.Rename;
import dev.kiln.assist.rename.RenameRefusedException;
import dev.kiln.ui.Failures;
import dev.kiln.ui.editor.OpenClEditor;
import java.lang.reflect.InvocationTargetException;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.wizard.IWizardPage;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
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
    private Label refusal;

    NamePage() {
      super("name");
    }

    @Override
    public IWizardPage getNextPage() {
      return isAccepted() ? super.getNextPage() : this;
    }

    @Override
    protected boolean performFinish() {
      return isAccepted() && super.performFinish();
    }

    /**
     * The platform would call a refusal a fatal error, and cut its reason short in another window.
     */
    private boolean isAccepted() {
      RefactoringStatus status = new RefactoringStatus();
      try {
        getContainer()
            .run(true, true, monitor -> status.merge(rename.checkFinalConditions(monitor)));
      } catch (InterruptedException cancelled) {
        return false;
      } catch (InvocationTargetException e) {
        Failures.show("The new name could not be checked.", e);
        return false;
      }
      if (!status.isOK()) {
        refusal.setText(
            LegacyActionTools.escapeMnemonics("Not renamed: " + status.getEntryAt(0).getMessage()));
      }
      return status.isOK();
    }

    @Override
    public void createControl(Composite parent) {
      Composite page = new Composite(parent, SWT.NONE);
      GridLayoutFactory.swtDefaults().numColumns(2).applyTo(page);
      new Label(page, SWT.NONE).setText("New na&me:");
      Text name = new Text(page, SWT.BORDER);
      GridDataFactory.fillDefaults().grab(true, false).applyTo(name);
      refusal = new Label(page, SWT.WRAP);
      GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(480, 72).applyTo(refusal);
      name.setText(rename.oldName());
      name.selectAll();
      name.addModifyListener(
          event -> {
            String typed = name.getText().strip();
            rename.setNewName(typed);
            refusal.setText("");
            setPageComplete(!typed.isEmpty() && !typed.equals(rename.oldName()));
          });
      setPageComplete(false);
      setControl(page);
      name.setFocus();
    }
  }
}

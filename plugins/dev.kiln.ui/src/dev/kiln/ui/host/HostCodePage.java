package dev.kiln.ui.host;

import dev.kiln.project.runfile.RunFile;
import dev.kiln.run.host.HostLanguage;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;

/** Asks for the run file, the language and where the program goes. */
final class HostCodePage extends WizardPage {
  private final String initialRunFile;
  private HostLanguage language = HostLanguage.C;
  private String suggestedTarget = "";
  private Text runFile;
  private Text target;
  private Button overwrite;

  record Choice(Path runFile, HostLanguage language, Path target, boolean overwrite) {}

  HostCodePage(String initialRunFile) {
    super("hostCode");
    this.initialRunFile = initialRunFile;
    setTitle("OpenCL Host Code");
    setDescription(
        "Write a program that does what a run file does. Its first comment names anything that it leaves out.");
  }

  Choice choice() {
    return new Choice(
        Path.of(runFile.getText()).normalize(),
        language,
        Path.of(target.getText()).normalize(),
        overwrite.getSelection());
  }

  @Override
  public void createControl(Composite parent) {
    Composite form =
        WidgetFactory.composite(SWT.NONE)
            .layout(GridLayoutFactory.swtDefaults().numColumns(3).create())
            .create(parent);
    runFile = fileField(form, "&Run file:", SWT.OPEN, "*" + RunFile.SUFFIX);
    WidgetFactory.label(SWT.NONE).text("Language:").create(form);
    Composite languages =
        WidgetFactory.composite(SWT.NONE)
            .layout(RowLayoutFactory.fillDefaults().spacing(12).create())
            .layoutData(GridDataFactory.fillDefaults().span(2, 1).create())
            .create(form);
    for (HostLanguage each : HostLanguage.values()) {
      WidgetFactory.button(SWT.RADIO)
          .text(each.label())
          .onSelect(
              event -> {
                if (((Button) event.widget).getSelection()) {
                  language = each;
                  suggestTarget();
                }
              })
          .create(languages)
          .setSelection(each == language);
    }
    target = fileField(form, "&To file:", SWT.SAVE, "*");
    overwrite =
        WidgetFactory.button(SWT.CHECK)
            .text("&Overwrite an existing file")
            .layoutData(GridDataFactory.fillDefaults().span(3, 1).create())
            .onSelect(event -> validate())
            .create(form);
    runFile.addModifyListener(event -> suggestTarget());
    target.addModifyListener(event -> validate());
    runFile.setText(initialRunFile);
    validate();
    setControl(form);
  }

  private static Text fileField(Composite form, String label, int dialogStyle, String filter) {
    WidgetFactory.label(SWT.NONE).text(label).create(form);
    Text field =
        WidgetFactory.text(SWT.BORDER)
            .layoutData(
                GridDataFactory.fillDefaults()
                    .align(SWT.FILL, SWT.CENTER)
                    .grab(true, false)
                    .hint(420, SWT.DEFAULT)
                    .create())
            .create(form);
    WidgetFactory.button(SWT.PUSH)
        .text("Browse...")
        .onSelect(
            event -> {
              FileDialog dialog = new FileDialog(form.getShell(), dialogStyle);
              java.io.File present = new java.io.File(field.getText());
              dialog.setFilterExtensions(new String[] {filter});
              dialog.setFilterPath(present.getParent());
              dialog.setFileName(present.getName());
              Optional.ofNullable(dialog.open()).ifPresent(field::setText);
            })
        .create(form);
    return field;
  }

  /** Beside the run file, until the user types another place. */
  private void suggestTarget() {
    if (target.getText().equals(suggestedTarget) && isAbsolute(runFile.getText())) {
      suggestedTarget = Path.of(runFile.getText()).resolveSibling(language.fileName()).toString();
      target.setText(suggestedTarget);
    }
    validate();
  }

  private void validate() {
    boolean hasRunFile =
        isAbsolute(runFile.getText()) && runFile.getText().endsWith(RunFile.SUFFIX);
    boolean hasTarget = isAbsolute(target.getText());
    setErrorMessage(null);
    setMessage(
        !hasRunFile
            ? "Choose a *"
                + RunFile.SUFFIX
                + " file. A launch configuration's Save As Run File makes one."
            : hasTarget ? null : "Give the full path of the file to write.");
    setPageComplete(hasRunFile && hasTarget);
  }

  private static boolean isAbsolute(String text) {
    try {
      return Path.of(text).isAbsolute();
    } catch (InvalidPathException e) {
      return false;
    }
  }
}

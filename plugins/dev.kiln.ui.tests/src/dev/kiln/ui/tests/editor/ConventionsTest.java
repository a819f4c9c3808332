package dev.kiln.ui.tests.editor;

import static dev.kiln.ui.tests.Events.drain;
import static dev.kiln.ui.tests.Events.eventually;
import static dev.kiln.ui.tests.Events.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.ui.preferences.Style;
import dev.kiln.ui.tests.Events;
import dev.kiln.ui.tests.Keyboard;
import dev.kiln.ui.tests.Widgets;
import dev.kiln.ui.workbench.OpenClPerspective;
import dev.kiln.ui.workbench.OpenOnStartup;
import dev.kiln.workspace.CheckPreferences;
import dev.kiln.workspace.OpenClNature;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorDescriptor;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.editors.text.IEncodingSupport;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConventionsTest extends EditorCase {
  @Test
  void opensOpenClButLeavesLispAndHeadersAlone() throws Exception {
    assertThat(defaultEditor(write("a.cl", "/* A kernel. */\n"))).isEqualTo(OpenClEditor.ID);
    assertThat(defaultEditor(write("empty.cl", ""))).isEqualTo(OpenClEditor.ID);
    assertThat(defaultEditor(write("b.cl", ";;; A package.\n(defun f (x) x)\n")))
        .isNotEqualTo(OpenClEditor.ID);
    assertThat(defaultEditor(write("c.h", "int f(void);\n"))).isNotEqualTo(OpenClEditor.ID);
    assertThat(IDE.overrideEditorAssociations("c.h", null, new IEditorDescriptor[0]))
        .extracting(IEditorDescriptor::getId)
        .contains(OpenClEditor.ID);
  }

  @Test
  void opensAnOpenClProjectsHeadersThatNoOtherEditorClaims() throws Exception {
    OpenClNature.add(project);
    IFile header = write("c.h", "int f(void);\n");
    assertThat(defaultEditor(header)).isEqualTo(OpenClEditor.ID);
    IDE.setDefaultEditor(header, EditorsUI.DEFAULT_TEXT_EDITOR_ID);
    assertThat(defaultEditor(header)).isEqualTo(EditorsUI.DEFAULT_TEXT_EDITOR_ID);
  }

  @ParameterizedTest(name = "line ends {index}")
  @ValueSource(strings = {"\r", "\r\n", " \n\r\n"})
  void anyLineEndsGiveTheSameErrorAndColours(String lineEnd) throws Exception {
    open("// größe\n#define N 1\nint f(void) {\n  return N + nowhere;‸\n}".replace("\n", lineEnd));
    Keyboard.type("\nother;");
    eventually(() -> assertThat(annotated("error")).containsExactly("nowhere", "other"));
    assertColour("return", Style.KEYWORD);
    assertColour("N +", Style.MACRO);
  }

  @Test
  void aByteOrderMarkIsHiddenAndKept() throws Exception {
    open("\uFEFFconstant int a = nowhere;\n");
    assertThat(annotated("error")).containsExactly("nowhere");
    Keyboard.type(" ");
    editor().doSave(null);
    assertThat(project.getFile("test.cl").readAllBytes()).startsWith(0xef, 0xbb, 0xbf, ' ');
  }

  @ParameterizedTest
  @ValueSource(strings = {"dev.kiln.ui.newProject", "dev.kiln.ui.examples"})
  void aProjectWizardOpensACleanKernelInThePerspective(String wizard) throws Exception {
    IProject made = project.getWorkspace().getRoot().getProject("made");
    try {
      finish(wizard, text -> text.get(0).setText("made"));
      assertThat(OpenClNature.isOn(made)).isTrue();
      assertThat(made.getDefaultCharset(false)).isEqualTo("UTF-8");
      assertThat(page.getPerspective().getId()).isEqualTo(OpenClPerspective.ID);
      use(page.getActiveEditor());
      assertThat(text()).contains("kernel void");
      assertThat(errors()).isEmpty();
    } finally {
      page.closeAllEditors(false);
      made.delete(true, null);
    }
  }

  @ParameterizedTest
  @CsvSource({"box-blur,box_blur", "2d,run_2d", "step,run_step"})
  void newKernelIsNamedAfterItsFile(String file, String kernel) throws Exception {
    finish("dev.kiln.ui.newKernel", text -> text.get(1).setText(file));
    use(page.getActiveEditor());
    assertThat(text()).contains("kernel void " + kernel + "(");
    assertThat(errors()).isEmpty();
  }

  @Test
  void configureAddsAndRemovesTheNature() throws Exception {
    IViewPart explorer = page.showView(IPageLayout.ID_PROJECT_EXPLORER);
    ((ISetSelectionTarget) explorer).selectReveal(new StructuredSelection(project));
    drain();
    run("dev.kiln.ui.addNature");
    waitUntil("it is added", () -> OpenClNature.isOn(project));
    run("dev.kiln.ui.removeNature");
    waitUntil("it is removed", () -> !OpenClNature.isOn(project));
  }

  @ParameterizedTest
  @CsvSource({"kernel void k(void) {},true", "(defun f (x) x),false"})
  void importingAFolderOfKernelsAddsTheNature(String text, boolean added, @TempDir Path parent)
      throws Exception {
    Path folder = parent.resolve("imported");
    Files.writeString(Files.createDirectories(folder.resolve("src")).resolve("a.cl"), text);
    IProject imported = project.getWorkspace().getRoot().getProject("imported");
    IWorkbench workbench = PlatformUI.getWorkbench();
    page.setPerspective(
        workbench.getPerspectiveRegistry().findPerspectiveWithId(IDE.RESOURCE_PERSPECTIVE_ID));
    IWorkbenchWizard wizard =
        workbench
            .getImportWizardRegistry()
            .findWizard("org.eclipse.e4.ui.importer.wizard")
            .createWizard();
    wizard.init(workbench, new StructuredSelection(folder.toFile()));
    try {
      Widgets.inDialog(
          () -> new WizardDialog(page.getWorkbenchWindow().getShell(), wizard).open(),
          () -> {
            waitUntil("the folder is read", wizard::canFinish);
            Widgets.click("Finish");
          });
      waitUntil("it is imported", () -> imported.isOpen() && Job.getJobManager().isIdle());
      assertThat(OpenClNature.isOn(imported)).isEqualTo(added);
      if (added) {
        assertThat(imported.getDefaultCharset(false)).isEqualTo("UTF-8");
        eventually(() -> assertThat(page.getPerspective().getId()).isEqualTo(OpenClPerspective.ID));
      }
    } finally {
      imported.delete(true, null);
    }
  }

  @Test
  void theFileNamedAtStartUpIsOpenedInItsImportedProject(@TempDir Path folder) throws Exception {
    Files.writeString(
        folder.resolve(".project"), "<projectDescription><name>named</name></projectDescription>");
    Path file = Files.writeString(Files.createDirectory(folder.resolve("sub")).resolve("a.cl"), "");
    IProject named = project.getWorkspace().getRoot().getProject("named");
    System.setProperty("kiln.open", file.toString());
    try {
      new Thread(new OpenOnStartup()::earlyStartup).start();
      waitUntil("an editor opens", () -> page.getActiveEditor() instanceof OpenClEditor);
      assertThat(page.getActiveEditor().getEditorInput().getAdapter(IFile.class))
          .isEqualTo(named.getFile("sub/a.cl"));
      assertThat(page.getPerspective().getId()).isEqualTo(OpenClPerspective.ID);
    } finally {
      System.clearProperty("kiln.open");
      page.closeAllEditors(false);
      named.delete(false, true, null);
    }
  }

  @Test
  void saysThatAFileIsNotUtf8UntilItsEncodingIsSet() throws Exception {
    IFile file = write("old.cl", "");
    file.write("// größe\n".getBytes(StandardCharsets.ISO_8859_1), true, false, false, null);
    use(IDE.openEditor(page, file));
    Shell window = widget().getShell();
    eventually(
        () ->
            assertThat(Widgets.under(window, Link.class))
                .anyMatch(bar -> bar.getText().contains("not UTF-8")));
    Objects.requireNonNull(editor().getAdapter(IEncodingSupport.class)).setEncoding("ISO-8859-1");
    eventually(() -> assertThat(text()).contains("größe"));
    eventually(
        () ->
            assertThat(Widgets.under(window, Link.class))
                .noneMatch(bar -> bar.getText().contains("not UTF-8")));
  }

  @Test
  void theChecksPageTurnsAWarningIntoAnError() throws Exception {
    open("kernel void k(global float *o) { o[0] = o[1] * 0.1; }\n");
    assertThat(errors()).isEmpty();
    try {
      onPage(
          "checks",
          () ->
              Widgets.inPopups(Combo.class).stream()
                  .filter(level -> "double-literal".equals(level.getToolTipText()))
                  .forEach(level -> level.select(0)));
      eventually(() -> assertThat(annotated("error")).containsExactly("0.1"));
    } finally {
      CheckPreferences.store(CheckSettings.DEFAULT);
    }
  }

  @Test
  void theColoursPageRestylesOpenEditors() throws Exception {
    open("kernel void k(void) {}\n");
    assertThat(styleOf("kernel").fontStyle).isEqualTo(SWT.BOLD);
    onPage(
        "colours",
        () ->
            Widgets.inPopups(Button.class).stream()
                .filter(box -> box.getText().equals("Bold"))
                .forEach(box -> box.setSelection(false)));
    eventually(() -> assertThat(styleOf("kernel").fontStyle).isEqualTo(SWT.NORMAL));
    onPage("colours", () -> Widgets.click("Restore Defaults"));
    eventually(() -> assertThat(styleOf("kernel").fontStyle).isEqualTo(SWT.BOLD));
  }

  @Test
  void aDarkBackgroundGetsTheDarkPalette() throws Exception {
    open("kernel void k(void) {}\n");
    widget().setBackground(new Color(30, 31, 34));
    eventually(
        () ->
            assertThat(styleOf("kernel").foreground)
                .isEqualTo(Style.KEYWORD.attribute(true).getForeground()));
  }

  private void onPage(String name, Events.Assertion steps) throws Exception {
    Widgets.inDialog(
        () ->
            PreferencesUtil.createPreferenceDialogOn(
                    widget().getShell(), "dev.kiln.ui.preferences." + name, null, null)
                .open(),
        () -> {
          steps.check();
          Widgets.click("Apply and Close");
        });
  }

  private void finish(String id, Consumer<List<Text>> fill) throws Exception {
    IWorkbench workbench = PlatformUI.getWorkbench();
    IWorkbenchWizard wizard = workbench.getNewWizardRegistry().findWizard(id).createWizard();
    wizard.init(workbench, new StructuredSelection(project));
    Widgets.inDialog(
        () -> new WizardDialog(page.getWorkbenchWindow().getShell(), wizard).open(),
        () -> {
          fill.accept(Widgets.inPopups(Text.class));
          Widgets.click("Finish");
        });
  }

  private static String defaultEditor(IFile file) throws PartInitException {
    return IDE.getEditorDescriptor(file, true, false).getId();
  }
}

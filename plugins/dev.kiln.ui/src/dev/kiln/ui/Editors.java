package dev.kiln.ui;

import dev.kiln.lang.source.Span;
import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.workspace.WorkspaceFiles;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IPath;
import org.eclipse.ui.IEditorDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.texteditor.ITextEditor;

/** Opens files in editors, inside or outside the workspace. For the UI thread. */
public final class Editors {
  private Editors() {}

  public static IWorkbenchPage activePage() {
    IWorkbench workbench = PlatformUI.getWorkbench();
    IWorkbenchWindow window = workbench.getActiveWorkbenchWindow();
    return (window != null ? window : workbench.getWorkbenchWindows()[0]).getActivePage();
  }

  public static Optional<IEditorPart> open(IFile file) {
    return WorkspaceFiles.path(file).flatMap(Editors::open);
  }

  /**
   * Whatever Kiln leads to is OpenCL, whatever its name, unless it is a kiln.toml or a run file.
   */
  public static Optional<IEditorPart> open(Path file) {
    return open(file, true);
  }

  public static Optional<IEditorPart> open(Path file, boolean activate) {
    IEditorInput input = inputOf(file);
    return open(
        input, input.getName().endsWith(".toml") ? tomlEditor(input) : OpenClEditor.ID, activate);
  }

  private static Optional<IEditorPart> open(IEditorInput input, String editorId, boolean activate) {
    try {
      int match = IWorkbenchPage.MATCH_INPUT | IWorkbenchPage.MATCH_ID;
      return Optional.ofNullable(activePage().openEditor(input, editorId, activate, match));
    } catch (PartInitException e) {
      Failures.show(input.getName() + " could not be opened.", e);
      return Optional.empty();
    }
  }

  /** Opens a span's file and selects the span. */
  public static Optional<IEditorPart> open(Span span) {
    Optional<IEditorPart> editor = open(span.path());
    editor
        .map(part -> Adapters.adapt(part, ITextEditor.class))
        .ifPresent(text -> text.selectAndReveal(span.start(), span.length()));
    return editor;
  }

  /** Shows plain text, read-only. */
  public static void openText(String title, String text) {
    open(new TextInput(title, text), EditorsUI.DEFAULT_TEXT_EDITOR_ID, true);
  }

  /** Shows OpenCL C, read-only. */
  public static void openCode(String title, String code) {
    open(new TextInput(title, code), OpenClEditor.ID, true);
  }

  private static IEditorInput inputOf(Path file) {
    return WorkspaceFiles.find(file)
        .<IEditorInput>map(FileEditorInput::new)
        .orElseGet(
            () ->
                new FileStoreEditorInput(EFS.getLocalFileSystem().getStore(IPath.fromPath(file))));
  }

  private static String tomlEditor(IEditorInput input) {
    IEditorDescriptor editor =
        PlatformUI.getWorkbench().getEditorRegistry().getDefaultEditor(input.getName());
    return editor != null && editor.isInternal()
        ? editor.getId()
        : EditorsUI.DEFAULT_TEXT_EDITOR_ID;
  }
}

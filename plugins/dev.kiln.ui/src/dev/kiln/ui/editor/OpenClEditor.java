package dev.kiln.ui.editor;

import org.eclipse.ui.editors.text.TextEditor;

/** The editor of OpenCL C. */
public final class OpenClEditor extends TextEditor {
  public static final String ID = "dev.kiln.ui.editor";

  @Override
  protected void initializeEditor() {
    super.initializeEditor();
    setEditorContextMenuId("#OpenClEditorContext");
  }
}

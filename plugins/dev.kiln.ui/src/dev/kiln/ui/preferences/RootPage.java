package dev.kiln.ui.preferences;

import org.eclipse.jface.preference.BooleanFieldEditor;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;

/** The page above Kiln's other preference pages: how the editor helps with typing and reading. */
public final class RootPage extends FieldEditorPreferencePage implements IWorkbenchPreferencePage {
  public RootPage() {
    super(GRID);
  }

  @Override
  public void init(IWorkbench workbench) {
    setPreferenceStore(EditorPreferences.store());
    setDescription("The font and indentation are those of General > Editors > Text Editors.");
  }

  @Override
  protected void createFieldEditors() {
    add(EditorPreferences.CLOSE_BRACKETS, "&Close brackets and quotes while typing");
    add(EditorPreferences.MATCH_BRACKETS, "Show the matching &bracket");
    add(EditorPreferences.COMPLETE_AFTER_DOT, "Offer fields and &swizzles after . and ->");
    add(EditorPreferences.MARK_OCCURRENCES, "Mark &occurrences of the name at the caret");
    add(EditorPreferences.PARAMETER_NAMES, "Show &parameter names in long calls");
    add(EditorPreferences.FOLDING, "Allow &folding");
  }

  private void add(String key, String label) {
    addField(new BooleanFieldEditor(key, label, getFieldEditorParent()));
  }

  @Override
  public boolean performOk() {
    EditorPreferences.stampFormat();
    return super.performOk();
  }
}

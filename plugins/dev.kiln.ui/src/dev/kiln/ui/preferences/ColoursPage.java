package dev.kiln.ui.preferences;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.BooleanFieldEditor;
import org.eclipse.jface.preference.ColorFieldEditor;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;

/** Edits the colours for the kind of background, light or dark, that editors have now. */
public final class ColoursPage extends FieldEditorPreferencePage
    implements IWorkbenchPreferencePage {
  private final boolean dark = Style.isDark(EditorPreferences.background());

  public ColoursPage() {
    super(GRID);
  }

  @Override
  public void init(IWorkbench workbench) {
    setPreferenceStore(EditorPreferences.store());
    setDescription(
        "Colours on a %s background. Those for a %s one are kept apart."
            .formatted(dark ? "dark" : "light", dark ? "light" : "dark"));
  }

  @Override
  protected void createFieldEditors() {
    for (Style style : Style.values()) {
      addField(new ColorFieldEditor(style.colourKey(dark), style.label(), cell()));
      addField(new BooleanFieldEditor(style.boldKey(), "Bold", cell()));
      addField(new BooleanFieldEditor(style.italicKey(), "Italic", cell()));
    }
  }

  private Composite cell() {
    Composite cell = new Composite(getFieldEditorParent(), SWT.NONE);
    GridDataFactory.fillDefaults().align(SWT.END, SWT.CENTER).applyTo(cell);
    return cell;
  }

  @Override
  protected void adjustGridLayout() {
    GridLayoutFactory.fillDefaults().numColumns(3).spacing(12, 0).applyTo(getFieldEditorParent());
  }

  @Override
  public boolean performOk() {
    EditorPreferences.stampFormat();
    return super.performOk();
  }
}

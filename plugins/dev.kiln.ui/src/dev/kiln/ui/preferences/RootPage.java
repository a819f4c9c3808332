package dev.kiln.ui.preferences;

import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;

/** The page above Kiln's other preference pages. */
public final class RootPage extends FieldEditorPreferencePage implements IWorkbenchPreferencePage {
  @Override
  public void init(IWorkbench workbench) {
    setDescription("Settings for OpenCL development.");
  }

  @Override
  protected void createFieldEditors() {}
}

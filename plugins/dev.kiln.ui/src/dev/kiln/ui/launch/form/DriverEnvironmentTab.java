package dev.kiln.ui.launch.form;

import dev.kiln.ui.results.Controls;
import org.eclipse.debug.ui.EnvironmentTab;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The platform's tab, without its choice to replace the environment, which a driver needs. */
final class DriverEnvironmentTab extends EnvironmentTab {
  @Override
  protected void createAppendReplace(Composite parent) {
    super.createAppendReplace(parent);
    Controls.setShown(appendEnvironment.getParent(), false);
    Label note = new Label(parent, SWT.WRAP);
    note.setText("These reach the driver, as POCL_MAX_PTHREAD_COUNT does PoCL.");
    GridDataFactory.fillDefaults().span(2, 1).hint(300, SWT.DEFAULT).applyTo(note);
  }
}

package dev.kiln.ui.devices;

import dev.kiln.workspace.DeviceChoice;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.dialogs.PropertyPage;

/** Chooses the devices that a project is checked against and built on. */
public final class DevicesPropertyPage extends PropertyPage {
  private DeviceChooser chooser;

  public DevicesPropertyPage() {
    setDescription("Build on the ticked devices. The choice stays on this machine.");
  }

  @Override
  protected Control createContents(Composite parent) {
    Composite page = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(page);
    chooser =
        new DeviceChooser(
            page,
            "Use the &workspace's devices",
            () -> DeviceChoice.ofWorkspace().orElseGet(DeviceChooser::automaticChoice),
            DeviceChoice.ofProject(project()).orElse(null));
    return page;
  }

  @Override
  protected void performDefaults() {
    chooser.inherit();
    super.performDefaults();
  }

  @Override
  public boolean performOk() {
    try {
      if (isControlCreated()) {
        DeviceChoice.chooseForProject(project(), chooser.choice());
      }
      return true;
    } catch (CoreException e) {
      setErrorMessage(e.getMessage());
      return false;
    }
  }

  private IProject project() {
    return Adapters.adapt(getElement(), IProject.class);
  }
}

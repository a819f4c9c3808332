package dev.kiln.ui.devices;

import dev.kiln.device.Devices;
import dev.kiln.workspace.DeviceChoice;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;

/** The workspace's devices, and the remote hosts that have more. */
public final class DevicesPreferencePage extends PreferencePage
    implements IWorkbenchPreferencePage {
  private DeviceChooser chooser;
  private Text hosts;

  @Override
  public void init(IWorkbench workbench) {
    setDescription("Projects with no choice of their own are built on the ticked devices.");
  }

  @Override
  protected Control createContents(Composite parent) {
    Composite page = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(page);
    chooser =
        new DeviceChooser(
            page,
            "Use the &first GPU, or else the first device",
            DeviceChooser::automaticChoice,
            DeviceChoice.ofWorkspace().orElse(null));
    Label label = new Label(page, SWT.WRAP);
    label.setText(
        "&Remote hosts, one a line, as you name them to ssh. Apply lists their devices above.");
    GridDataFactory.fillDefaults().hint(420, SWT.DEFAULT).applyTo(label);
    hosts = new Text(page, SWT.MULTI | SWT.BORDER | SWT.V_SCROLL);
    GridDataFactory.fillDefaults().hint(SWT.DEFAULT, 70).applyTo(hosts);
    hosts.setText(String.join("\n", DeviceChoice.hosts()));
    hosts.addModifyListener(event -> validate());
    return page;
  }

  @Override
  protected void performDefaults() {
    chooser.inherit();
    super.performDefaults();
  }

  @Override
  protected void performApply() {
    super.performApply();
    if (typedHosts().isEmpty()) {
      chooser.reload();
    } else {
      // A host that was out of reach a moment ago may have been mended.
      chooser.refresh();
    }
  }

  @Override
  public boolean performOk() {
    if (isControlCreated()) {
      DeviceChoice.setHosts(typedHosts());
      DeviceChoice.chooseForWorkspace(chooser.choice());
    }
    return true;
  }

  private void validate() {
    Optional<String> problem =
        typedHosts().stream().flatMap(host -> Devices.problemWithHost(host).stream()).findFirst();
    setErrorMessage(problem.orElse(null));
    setValid(problem.isEmpty());
  }

  private List<String> typedHosts() {
    return hosts
        .getText()
        .lines()
        .map(String::strip)
        .filter(host -> !host.isEmpty())
        .distinct()
        .toList();
  }
}

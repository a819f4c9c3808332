package dev.kiln.ui.launch.form;

import dev.kiln.device.Device;
import dev.kiln.device.DeviceList;
import dev.kiln.ui.Background;
import dev.kiln.ui.Icons;
import dev.kiln.workspace.DeviceChoice;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** The devices to run on. */
final class DevicesTab extends DraftTab {
  DevicesTab(Draft draft) {
    super(draft, "Devices", "device");
  }

  @Override
  void createBody(Composite parent) {
    Fields.note(
        parent,
        "With none ticked, the run uses the project's first device, on any machine."
            + " With several, each one's results are compared with those of the first ticked.");
    Table table = Fields.named(new Table(parent, SWT.CHECK | SWT.BORDER), "Devices");
    GridDataFactory.fillDefaults().grab(true, true).hint(300, 150).applyTo(table);
    table.addListener(
        SWT.Selection,
        event -> {
          if (event.detail == SWT.CHECK && event.item instanceof TableItem item) {
            List<String> ids = new ArrayList<>(draft.settings().devices());
            ids.remove((String) item.getData());
            if (item.getChecked()) {
              ids.add((String) item.getData());
            }
            draft.setDevices(ids);
          }
        });
    new Background(table, "Listing OpenCL devices")
        .request(cancellation -> DeviceChoice.list(), list -> fill(table, list));
  }

  private void fill(Table table, DeviceList list) {
    for (Device device : list.devices()) {
      String icon =
          device.isOclgrind() ? "oclgrind" : device.kind() == Device.Kind.GPU ? "gpu" : "device";
      add(table, device.id(), device.label() + "  (" + device.platform() + ")", icon);
    }
    draft.settings().devices().stream()
        .filter(id -> list.byId(id).isEmpty())
        .forEach(
            id -> add(table, id, DeviceChoice.labelOf(id) + "  (not available here)", "failed"));
    list.problems().forEach(problem -> Fields.note(table.getParent(), problem.message()));
    table.getParent().layout();
  }

  private void add(Table table, String id, String label, String icon) {
    TableItem item = new TableItem(table, SWT.NONE);
    item.setData(id);
    item.setText(label);
    item.setImage(Icons.image(icon));
    item.setChecked(draft.settings().devices().contains(id));
  }
}

package dev.kiln.ui.devices;

import dev.kiln.device.Device;
import dev.kiln.device.DeviceException;
import dev.kiln.device.DeviceList;
import dev.kiln.device.Devices;
import dev.kiln.device.Throughput;
import dev.kiln.ui.Background;
import dev.kiln.ui.Icons;
import dev.kiln.ui.views.ViewActions;
import dev.kiln.workspace.DeviceChoice;
import dev.kiln.workspace.StoredSettings;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;

/** Lists the devices with all that their drivers tell. */
public final class DevicesView extends ViewPart {
  public static final String ID = "dev.kiln.ui.devices";

  private final Map<String, Throughput> measured = new ConcurrentHashMap<>();
  private final Runnable reloadLater = this::reloadLater;
  private DeviceList list = new DeviceList(List.of(), List.of());
  private Text message;
  private TreeViewer tree;
  private Background background;

  @Override
  public void createPartControl(Composite parent) {
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    // A text, so that the command which installs a driver can be copied.
    message = new Text(parent, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY);
    GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(message);
    createTree(parent);
    background = new Background(parent, "Finding OpenCL devices");
    IAction measure = ViewActions.of("Measure Bandwidth and FLOP/s", "tune", this::measure);
    IAction refresh = ViewActions.of("Look for Devices Again", "refresh", this::refresh);
    IAction copy = ViewActions.copy(this, this::selectionAsText);
    ViewActions.install(this, tree, List.of(copy, measure, refresh));
    StoredSettings.onChange(reloadLater);
    say("Looking for OpenCL devices…");
    reload();
  }

  @Override
  public void setFocus() {
    tree.getControl().setFocus();
  }

  @Override
  public void dispose() {
    StoredSettings.removeListener(reloadLater);
    super.dispose();
  }

  private void createTree(Composite parent) {
    Composite frame = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(frame);
    TreeColumnLayout columns = new TreeColumnLayout();
    frame.setLayout(columns);
    tree = new TreeViewer(frame, SWT.MULTI | SWT.FULL_SELECTION);
    tree.setContentProvider(ViewActions.treeOf(DeviceRow.class, DeviceRow::children));
    TreeViewerColumn name = new TreeViewerColumn(tree, SWT.NONE);
    name.setLabelProvider(
        ColumnLabelProvider.createTextImageProvider(
            row -> ((DeviceRow) row).name(), row -> iconOf((DeviceRow) row)));
    columns.setColumnData(name.getColumn(), new ColumnWeightData(3, 240));
    TreeViewerColumn value = new TreeViewerColumn(tree, SWT.NONE);
    value.setLabelProvider(
        ColumnLabelProvider.createTextProvider(row -> ((DeviceRow) row).value()));
    columns.setColumnData(value.getColumn(), new ColumnWeightData(4, 200));
  }

  private @Nullable Image iconOf(DeviceRow row) {
    return list.byId(row.deviceId())
        .filter(device -> device.label().equals(row.name()))
        .map(DevicesView::iconOf)
        .orElse(null);
  }

  static Image iconOf(Device device) {
    return Icons.image(device.kind() == Device.Kind.GPU && !device.isOclgrind() ? "gpu" : "device");
  }

  private void reloadLater() {
    Display.getDefault().asyncExec(this::reload);
  }

  private void reload() {
    if (!message.isDisposed()) {
      background.request(cancellation -> DeviceChoice.list(), this::show);
    }
  }

  private void refresh() {
    say("Looking for OpenCL devices…");
    background.request(
        cancellation -> {
          DeviceChoice.refresh();
          return DeviceChoice.list();
        },
        this::show);
  }

  private void show(DeviceList found) {
    list = found;
    say(
        found.problems().stream()
            .map(DeviceList.Problem::message)
            .collect(Collectors.joining("\n")));
    List<DeviceRow> rows =
        found.devices().stream().map(each -> DeviceRow.of(each, measured.get(each.id()))).toList();
    if (!rows.equals(tree.getInput())) {
      tree.setInput(rows);
      rows.stream()
          .filter(row -> measured.containsKey(row.deviceId()))
          .forEach(row -> tree.setExpandedState(row, true));
    }
  }

  private void say(String text) {
    message.setText(text);
    message.setVisible(!text.isEmpty());
    ((GridData) message.getLayoutData()).exclude = text.isEmpty();
    message.requestLayout();
  }

  /** Everything, if nothing is selected. */
  private List<DeviceRow> selection() {
    List<?> rows =
        tree.getSelection().isEmpty() && tree.getInput() instanceof List<?> all
            ? all
            : tree.getStructuredSelection().toList();
    return rows.stream().map(DeviceRow.class::cast).toList();
  }

  private String selectionAsText() {
    return selection().stream().map(DeviceRow::asText).collect(Collectors.joining());
  }

  private void measure() {
    List<Device> devices =
        selection().stream()
            .flatMap(row -> list.byId(row.deviceId()).stream())
            .filter(device -> !device.isOclgrind())
            .distinct()
            .toList();
    // One after another, since devices can share memory and cores.
    Job.create(
            "Measuring OpenCL devices",
            monitor -> {
              try {
                for (Device device : devices) {
                  monitor.subTask(device.label());
                  measured.put(device.id(), Devices.shared().measure(device, monitor::isCanceled));
                  reloadLater.run();
                }
                return Status.OK_STATUS;
              } catch (DeviceException e) {
                return monitor.isCanceled() ? Status.CANCEL_STATUS : Status.error(e.getMessage());
              }
            })
        .schedule();
  }
}

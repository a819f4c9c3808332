package dev.kiln.ui.devices;

import dev.kiln.device.Device;
import dev.kiln.device.DeviceList;
import dev.kiln.device.Devices;
import dev.kiln.ui.Background;
import dev.kiln.workspace.DeviceChoice;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.CheckboxTableViewer;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/**
 * A list of devices to tick. A chosen device that is absent today stays in it, and stays chosen.
 */
final class DeviceChooser {
  private final Button inherits;
  private final CheckboxTableViewer table;
  private final Label message;
  private final Background background;
  private final Supplier<List<String>> inheritedChoice;
  private DeviceList list = new DeviceList(List.of(), List.of());
  private List<String> inherited = List.of();

  /** In the order of ticking, since the first device gives the macros. */
  private final List<String> chosen = new ArrayList<>();

  /**
   * Creates the widgets and starts to look for devices.
   *
   * @param inheritedChoice what applies without a choice here; it may block
   */
  DeviceChooser(
      Composite parent,
      String inheritLabel,
      Supplier<List<String>> inheritedChoice,
      @Nullable List<String> choice) {
    this.inheritedChoice = inheritedChoice;
    inherits = new Button(parent, SWT.CHECK);
    inherits.setText(inheritLabel);
    inherits.setSelection(choice == null);
    table = CheckboxTableViewer.newCheckList(parent, SWT.BORDER);
    GridDataFactory.fillDefaults().grab(true, true).hint(420, 120).applyTo(table.getControl());
    message = new Label(parent, SWT.WRAP);
    GridDataFactory.fillDefaults().grab(true, false).hint(420, SWT.DEFAULT).applyTo(message);
    background = new Background(parent, "Finding OpenCL devices");
    if (choice != null) {
      chosen.addAll(choice);
    }
    table.setContentProvider(ArrayContentProvider.getInstance());
    table.setLabelProvider(LabelProvider.createTextProvider(id -> labelOf((String) id)));
    table.addCheckStateListener(event -> ticked((String) event.getElement(), event.getChecked()));
    inherits.addListener(SWT.Selection, event -> showTicks());
    reload();
  }

  /** Null if the choice is inherited. */
  @Nullable List<String> choice() {
    return inherits.getSelection() ? null : List.copyOf(chosen);
  }

  void inherit() {
    inherits.setSelection(true);
    showTicks();
  }

  void reload() {
    load(() -> {});
  }

  /** Asks the drivers and the hosts again. */
  void refresh() {
    load(DeviceChoice::refresh);
  }

  private void load(Runnable first) {
    record Loaded(DeviceList list, List<String> inherited) {}
    message.setText("Looking for OpenCL devices…");
    background.request(
        cancellation -> {
          first.run();
          return new Loaded(DeviceChoice.list(), inheritedChoice.get());
        },
        loaded -> {
          list = loaded.list();
          inherited = loaded.inherited();
          show();
        });
  }

  private void show() {
    table.setInput(
        Stream.of(list.devices().stream().map(Device::id).toList(), chosen, inherited)
            .flatMap(List::stream)
            .distinct()
            .toList());
    showTicks();
    message.setText(
        list.problems().stream()
            .map(problem -> problem.message().replace("&", "&&"))
            .collect(Collectors.joining("\n")));
    message.requestLayout();
  }

  private void showTicks() {
    if (inherits.getSelection()) {
      chosen.clear();
      chosen.addAll(inherited);
    }
    table.setCheckedElements(chosen.toArray());
  }

  private void ticked(String id, boolean isTicked) {
    inherits.setSelection(false);
    chosen.remove(id);
    if (isTicked) {
      chosen.add(id);
    }
  }

  private String labelOf(String id) {
    return list.byId(id)
        .map(device -> device.label() + " (" + DeviceRow.summaryOf(device) + ")")
        .orElse(DeviceChoice.labelOf(id) + " (not available)");
  }

  static List<String> automaticChoice() {
    return Devices.shared().list(Device.LOCAL).defaultDevice().map(Device::id).stream().toList();
  }
}

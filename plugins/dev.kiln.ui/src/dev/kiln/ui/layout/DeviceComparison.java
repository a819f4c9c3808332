package dev.kiln.ui.layout;

import dev.kiln.build.DriverInput;
import dev.kiln.build.LayoutProbe;
import dev.kiln.device.Device;
import dev.kiln.device.DeviceException;
import dev.kiln.lang.layout.StructLayout;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.CheckedFile;
import dev.kiln.workspace.DeviceChoice;
import dev.kiln.workspace.LiveChecks;
import dev.kiln.workspace.WorkspaceFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * What the project's devices say of a program's layouts.
 *
 * @param differences sentences, by the struct's name
 */
record DeviceComparison(String verdict, Map<String, List<String>> differences) {
  /** It blocks. */
  static DeviceComparison of(CheckedFile file, Cancellation cancellation) {
    List<Device> devices =
        WorkspaceFiles.find(file.path())
            .map(found -> DeviceChoice.devices(found.getProject()))
            .orElseGet(() -> DeviceChoice.list().defaultDevice().stream().toList());
    List<StructLayout> ours =
        StructLayout.allOf(file.analysis().declarations(), file.analysis().target());
    Map<String, List<String>> differences = new HashMap<>();
    StringJoiner verdict = new StringJoiner(" ").setEmptyValue("No device is selected.");
    for (Device device : devices) {
      try {
        DriverInput input = DriverInput.read(file.program(), LiveChecks.shared().sources());
        List<StructLayout> theirs = LayoutProbe.measure(input, ours, device, cancellation);
        boolean agrees = true;
        for (int i = 0; i < ours.size(); i++) {
          for (String difference : ours.get(i).differencesIn(theirs.get(i))) {
            agrees = false;
            differences
                .computeIfAbsent(ours.get(i).name(), name -> new ArrayList<>())
                .add("On " + device.label() + ", " + difference + ".");
          }
        }
        verdict.add(device.label() + (agrees ? " agrees." : " differs."));
      } catch (IOException | DeviceException e) {
        verdict.add(e.getMessage());
      }
    }
    return new DeviceComparison(verdict.toString(), differences);
  }
}

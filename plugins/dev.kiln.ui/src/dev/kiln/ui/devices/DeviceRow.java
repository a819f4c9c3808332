package dev.kiln.ui.devices;

import dev.kiln.device.Device;
import dev.kiln.device.Throughput;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A line of the Devices view: a device, a group, or one fact. */
record DeviceRow(String deviceId, String name, String value, List<DeviceRow> children) {
  static DeviceRow of(Device device, @Nullable Throughput measured) {
    String id = device.id();
    List<DeviceRow> rows = new ArrayList<>();
    if (measured != null) {
      rows.add(fact(id, "Memory bandwidth", giga(measured.memoryBytes(), "GB/s")));
      rows.add(fact(id, "Upload", giga(measured.uploadBytes(), "GB/s")));
      rows.add(fact(id, "Peak float", giga(measured.singleFlops(), "GFLOP/s")));
      if (measured.doubleFlops() > 0) {
        rows.add(fact(id, "Peak double", giga(measured.doubleFlops(), "GFLOP/s")));
      }
    }
    rows.add(fact(id, "Platform", device.platform()));
    rows.add(fact(id, "Version", device.version()));
    rows.add(fact(id, "Driver", device.driverVersion()));
    rows.add(fact(id, "OpenCL C", device.languageVersionsText()));
    boolean sharesWithGl =
        device.extensions().stream().anyMatch(name -> name.endsWith("_gl_sharing"));
    rows.add(fact(id, "OpenGL sharing", sharesWithGl ? "yes" : "no"));
    rows.add(names(id, "Features", device.features()));
    rows.add(names(id, "Extensions", device.extensions()));
    List<DeviceRow> properties =
        device.properties().entrySet().stream()
            .map(property -> fact(id, property.getKey(), property.getValue()))
            .toList();
    rows.add(new DeviceRow(id, "Properties", String.valueOf(properties.size()), properties));
    return new DeviceRow(id, device.label(), summaryOf(device), rows);
  }

  static String summaryOf(Device device) {
    return device.isOclgrind() ? "Simulator" : device.kind() + ", " + device.platform();
  }

  /** This row and all under it, indented. */
  String asText() {
    String own = value.isEmpty() ? name : name + ": " + value;
    return own
        + "\n"
        + children.stream().map(child -> child.asText().indent(2)).collect(Collectors.joining());
  }

  private static DeviceRow fact(String deviceId, String name, String value) {
    return new DeviceRow(deviceId, name, value, List.of());
  }

  private static DeviceRow names(String deviceId, String title, List<String> names) {
    return new DeviceRow(
        deviceId,
        title,
        String.valueOf(names.size()),
        names.stream().distinct().sorted().map(name -> fact(deviceId, name, "")).toList());
  }

  private static String giga(double perSecond, String unit) {
    return String.format(Locale.ROOT, "%,.1f %s", perSecond / 1e9, unit);
  }
}

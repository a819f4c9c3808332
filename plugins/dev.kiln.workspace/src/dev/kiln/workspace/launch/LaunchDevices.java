package dev.kiln.workspace.launch;

import dev.kiln.device.Device;
import dev.kiln.device.DeviceException;
import dev.kiln.device.DeviceList;
import dev.kiln.device.Devices;
import dev.kiln.workspace.DeviceChoice;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.runtime.CoreException;

/** Finds a launch's devices among those that are here. */
final class LaunchDevices {
  /** Kept until Eclipse closes. The configuration stays as it is, since others may share it. */
  private static final Map<String, String> SUBSTITUTES = new ConcurrentHashMap<>();

  private LaunchDevices() {}

  static List<Device> of(LaunchSettings settings, LaunchMode mode, LaunchListener listener)
      throws CoreException {
    // Remote hosts are slow to answer, so they are asked only for a device that is not local.
    DeviceList local = Devices.shared().list(Device.LOCAL);
    boolean allLocal = settings.devices().stream().allMatch(id -> local.byId(id).isPresent());
    DeviceList here = allLocal || mode == LaunchMode.CHECK ? local : DeviceChoice.list();
    if (mode == LaunchMode.CHECK) {
      String missing =
          "Oclgrind is not installed. On Debian or Ubuntu: sudo apt install oclgrind."
              + " Then refresh the Devices view.";
      return List.of(here.oclgrind().orElseThrow(() -> LaunchSettings.failure(missing)));
    }
    if (settings.devices().isEmpty()) {
      return List.of(usual(settings, here));
    }
    Set<Device> found = new LinkedHashSet<>();
    for (String id : settings.devices()) {
      Optional<Device> device = here.byId(id).or(() -> here.byId(SUBSTITUTES.getOrDefault(id, id)));
      found.add(device.isPresent() ? device.get() : substitute(id, settings, here, listener));
    }
    return List.copyOf(found);
  }

  private static Device substitute(
      String absent, LaunchSettings settings, DeviceList here, LaunchListener listener)
      throws CoreException {
    Device usual = usual(settings, here);
    List<Device> offered =
        here.devices().stream().sorted(Comparator.comparing(device -> device != usual)).toList();
    Device chosen =
        listener
            .chooseInsteadOf(DeviceChoice.labelOf(absent), offered)
            .orElseThrow(CancellationException::new);
    SUBSTITUTES.put(absent, chosen.id());
    return chosen;
  }

  private static Device usual(LaunchSettings settings, DeviceList here) throws CoreException {
    List<Device> ofProject = settings.owner().map(DeviceChoice::devices).orElse(List.of());
    Optional<Device> first = ofProject.stream().filter(device -> !device.isOclgrind()).findFirst();
    try {
      return first.isPresent() ? first.get() : here.select(List.of()).get(0);
    } catch (DeviceException none) {
      throw LaunchSettings.failure(String.valueOf(none.getMessage()));
    }
  }
}

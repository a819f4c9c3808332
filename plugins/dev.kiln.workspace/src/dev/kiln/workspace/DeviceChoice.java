package dev.kiln.workspace;

import dev.kiln.build.DeviceTargets;
import dev.kiln.device.Device;
import dev.kiln.device.DeviceList;
import dev.kiln.device.Devices;
import dev.kiln.lang.targets.Target;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.QualifiedName;
import org.jspecify.annotations.Nullable;

/**
 * Which devices a project is built on: those ticked for it, else those ticked for the workspace,
 * else the first GPU or the first device. It is the user's choice on this machine, so it is kept in
 * the workspace's metadata and never in the project.
 */
public final class DeviceChoice {
  private static final QualifiedName OF_PROJECT = new QualifiedName(WorkspacePlugin.ID, "devices");
  private static final String OF_WORKSPACE = "devices";
  private static final String LAST_AUTOMATIC = "automaticDevice";
  private static final String HOSTS = "hosts";

  /** The chosen devices that are there, and a sentence for each reason why others are not. */
  public record Found(List<Device> devices, List<String> problems) {}

  private DeviceChoice() {}

  /** Every device, those of the user's remote hosts too. Blocks the first time. */
  public static DeviceList list() {
    Devices.shared().setHosts(hosts());
    return Devices.shared().list();
  }

  /** Blocks the first time. */
  public static List<Device> devices(IProject project) {
    return find(project).devices();
  }

  /** Blocks the first time. Remote hosts are asked only if a chosen device is not here. */
  public static Found find(IProject project) {
    Optional<List<String>> chosen = ofProject(project).or(DeviceChoice::ofWorkspace);
    if (chosen.isPresent() && chosen.get().isEmpty()) {
      return new Found(List.of(), List.of());
    }
    DeviceList local = Devices.shared().list(Device.LOCAL);
    List<String> ids = chosen.orElse(local.defaultDevice().map(Device::id).stream().toList());
    DeviceList list = ids.stream().allMatch(id -> local.byId(id).isPresent()) ? local : list();
    List<Device> devices = ids.stream().flatMap(id -> list.byId(id).stream()).toList();
    boolean isNews = remember(devices);
    if (chosen.isEmpty() && !ids.isEmpty() && !stored(LAST_AUTOMATIC).equals(Optional.of(ids))) {
      put(LAST_AUTOMATIC, ids);
      isNews = true;
    }
    if (isNews) {
      StoredSettings.commit();
    }
    return new Found(devices, problemsOf(ids, list));
  }

  /** The chosen devices as they were last seen; no driver is asked. */
  public static Target target(IProject project) {
    if (!OpenClNature.isOn(project)) {
      return Target.generic();
    }
    List<String> ids =
        ofProject(project)
            .or(DeviceChoice::ofWorkspace)
            .or(() -> stored(LAST_AUTOMATIC))
            .orElse(List.of());
    return Target.of(ids.stream().flatMap(id -> RememberedTargets.of(id).stream()).toList());
  }

  /** The ids ticked for the project, if it has a choice of its own. */
  public static Optional<List<String>> ofProject(IProject project) {
    try {
      return split(project.getPersistentProperty(OF_PROJECT));
    } catch (CoreException closedOrGone) {
      return Optional.empty();
    }
  }

  public static Optional<List<String>> ofWorkspace() {
    return stored(OF_WORKSPACE);
  }

  /** With null, the project follows the workspace. */
  public static void chooseForProject(IProject project, @Nullable List<String> ids)
      throws CoreException {
    project.setPersistentProperty(OF_PROJECT, ids == null ? null : String.join("\n", ids));
    StoredSettings.commit();
  }

  /** With null, Kiln chooses. */
  public static void chooseForWorkspace(@Nullable List<String> ids) {
    put(OF_WORKSPACE, ids);
    StoredSettings.commit();
  }

  /** The name of a device that may be absent now. */
  public static String labelOf(String id) {
    return RememberedTargets.of(id).map(Target::label).orElse(id);
  }

  public static List<String> hosts() {
    return stored(HOSTS).orElse(List.of());
  }

  public static void setHosts(List<String> hosts) {
    put(HOSTS, hosts);
    StoredSettings.commit();
  }

  /** Looks again for drivers and hosts, and has projects built on what is found. */
  public static void refresh() {
    Devices.shared().refresh();
    StoredSettings.commit();
  }

  private static boolean remember(List<Device> devices) {
    boolean isNews = false;
    for (Device device : devices) {
      isNews |= RememberedTargets.remember(device.id(), DeviceTargets.of(device));
    }
    return isNews;
  }

  private static List<String> problemsOf(List<String> ids, DeviceList list) {
    String reasons =
        String.join(" ", list.problems().stream().map(DeviceList.Problem::message).toList());
    if (ids.isEmpty()) {
      return List.of("Kernels are checked, but not built on a device. " + reasons);
    }
    return ids.stream()
        .filter(id -> list.byId(id).isEmpty())
        .map(
            id ->
                labelOf(id)
                    + " is not available; choose devices in Properties > OpenCL > Devices. "
                    + reasons)
        .toList();
  }

  private static Optional<List<String>> stored(String key) {
    return split(StoredSettings.root().get(key, null));
  }

  private static void put(String key, @Nullable List<String> lines) {
    if (lines == null) {
      StoredSettings.root().remove(key);
    } else {
      StoredSettings.root().put(key, String.join("\n", lines));
    }
  }

  private static Optional<List<String>> split(@Nullable String lines) {
    return Optional.ofNullable(lines).map(text -> text.lines().toList());
  }
}

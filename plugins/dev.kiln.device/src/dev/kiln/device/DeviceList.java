package dev.kiln.device;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** The devices that were found, and what kept others from being found. */
public record DeviceList(List<Device> devices, List<Problem> problems) {

  /** The message is complete sentences for the user, with what to do about it. */
  public record Problem(Cause cause, String host, String message) {}

  public enum Cause {
    NO_LOADER,
    NO_DRIVER,
    BROKEN_DRIVER,
    UNREACHABLE_HOST
  }

  public static DeviceList of(Problem problem) {
    return new DeviceList(List.of(), List.of(problem));
  }

  public static DeviceList join(List<DeviceList> lists) {
    return new DeviceList(
        lists.stream().flatMap(list -> list.devices.stream()).toList(),
        lists.stream().flatMap(list -> list.problems.stream()).distinct().toList());
  }

  public Optional<Device> byId(String id) {
    return devices.stream().filter(device -> device.id().equals(id)).findFirst();
  }

  /** The first GPU, else the first device; never Oclgrind. */
  public Optional<Device> defaultDevice() {
    List<Device> real = matching("all");
    return real.stream()
        .filter(device -> device.kind() == Device.Kind.GPU)
        .findFirst()
        .or(() -> real.stream().findFirst());
  }

  public Optional<Problem> unreachableHost() {
    return problems.stream().filter(problem -> problem.cause == Cause.UNREACHABLE_HOST).findFirst();
  }

  public Optional<Device> oclgrind() {
    return devices.stream().filter(Device::isOclgrind).findFirst();
  }

  /**
   * The devices that a user means by {@code name}: an id, {@code all}, {@code gpu}, {@code cpu}, or
   * part of a device's or platform's name in either case. Oclgrind matches only what no real device
   * does.
   */
  public List<Device> matching(String name) {
    String part = name.toLowerCase(Locale.ROOT);
    if (part.equals("all")) {
      return devices.stream().filter(device -> !device.isOclgrind()).toList();
    }
    Optional<Device> identified = byId(name);
    if (identified.isPresent()) {
      return List.of(identified.get());
    }
    List<Device> found = devices.stream().filter(device -> answersTo(device, part)).toList();
    List<Device> real = found.stream().filter(device -> !device.isOclgrind()).toList();
    return real.isEmpty() ? found : real;
  }

  /** What the names match, each device once; with no names, the default device. */
  public List<Device> select(List<String> names) throws DeviceException {
    if (names.isEmpty()) {
      String summary =
          devices.isEmpty()
              ? "There is no OpenCL device."
              : "There is no OpenCL device to use by default; choose one by name.";
      return List.of(defaultDevice().orElseThrow(() -> notFound(summary)));
    }
    Set<Device> selected = new LinkedHashSet<>();
    for (String name : names) {
      List<Device> found = matching(name);
      if (found.isEmpty()) {
        throw notFound("No device matches '" + name + "'.");
      }
      selected.addAll(found);
    }
    return List.copyOf(selected);
  }

  private static boolean answersTo(Device device, String part) {
    return device.name().toLowerCase(Locale.ROOT).contains(part)
        || device.platform().toLowerCase(Locale.ROOT).contains(part)
        || (!device.isOclgrind() && device.kind().name().equalsIgnoreCase(part))
        || (part.equals("pocl") && device.platform().equals("Portable Computing Language"));
  }

  private DeviceException notFound(String summary) {
    if (devices.isEmpty() && unreachableHost().isPresent()) {
      return new DeviceException(unreachableHost().orElseThrow().message());
    }
    StringJoiner message = new StringJoiner("\n").add(summary);
    devices.forEach(
        device -> message.add("  available: " + device.label() + " (" + device.platform() + ")"));
    problems.forEach(problem -> message.add(problem.message()));
    return new DeviceException(message.toString());
  }
}

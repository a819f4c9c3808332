package dev.kiln.cli;

import dev.kiln.device.Device;
import dev.kiln.device.DeviceException;
import dev.kiln.device.DeviceList;
import dev.kiln.device.Devices;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** The options that choose devices. */
final class DeviceMixin {
  /** As a host's name: this machine, beside remote ones. */
  private static final String THIS_MACHINE = "local";

  @Option(
      names = "--device",
      paramLabel = "NAME",
      description =
          "Part of a device's or platform's name, or 'all'. The default is the first GPU, else the first device.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--host",
      paramLabel = "HOST",
      description =
          "Use the devices of this machine, over ssh. Add '--host local' for those here too.")
  private List<String> hosts = new ArrayList<>();

  /** Whether either option was given. */
  boolean isGiven() {
    return !names.isEmpty() || !hosts.isEmpty();
  }

  /** At least one device: those named, else each host's default. */
  List<Device> select() {
    try {
      List<String> where = hosts();
      if (where.size() > 1 && !names.isEmpty()) {
        return listAll(where).select(names);
      }
      List<Device> devices = new ArrayList<>();
      for (String host : where) {
        devices.addAll(Devices.shared().select(host, names));
      }
      return devices;
    } catch (DeviceException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }

  /** For a command that works on one device. */
  Device selectOne() {
    List<Device> devices = select();
    if (devices.size() > 1) {
      throw new UsageException(
          "this command takes one device, but these match: "
              + devices.stream()
                  .map(device -> "'" + device.id() + "'")
                  .collect(Collectors.joining(", ")));
    }
    return devices.get(0);
  }

  /** The devices that are named; with no names, all that are here and on the hosts. */
  DeviceList list() {
    if (!names.isEmpty()) {
      return new DeviceList(select(), List.of());
    }
    Devices.shared().setHosts(hosts());
    return Devices.shared().list();
  }

  private List<String> hosts() {
    hosts.forEach(
        host ->
            Devices.problemWithHost(host)
                .ifPresent(
                    problem -> {
                      throw new UsageException(problem);
                    }));
    return hosts.isEmpty()
        ? List.of(Device.LOCAL)
        : hosts.stream()
            .map(host -> host.equals(THIS_MACHINE) ? Device.LOCAL : host)
            .distinct()
            .toList();
  }

  /** A host that is down is an error, or a comparison would quietly lose one side. */
  private static DeviceList listAll(List<String> where) throws DeviceException {
    DeviceList list = DeviceList.join(where.stream().map(Devices.shared()::list).toList());
    Optional<DeviceList.Problem> down = list.unreachableHost();
    if (down.isPresent()) {
      throw new DeviceException(down.get().message());
    }
    return list;
  }
}

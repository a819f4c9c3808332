package dev.kiln.build;

import dev.kiln.device.Device;
import dev.kiln.device.DeviceLimits;
import dev.kiln.lang.targets.Features;
import dev.kiln.lang.targets.Limits;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.targets.Version;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Describes devices to the front end. */
public final class DeviceTargets {
  private static final Pattern DEVICE_VERSION = Pattern.compile("OpenCL (\\d)\\.(\\d)");

  private DeviceTargets() {}

  /** The generic target if there are none. */
  public static Target of(List<Device> devices) {
    return Target.of(devices.stream().map(DeviceTargets::of).toList());
  }

  public static Target of(Device device) {
    DeviceLimits limits = device.limits();
    Set<String> features = new HashSet<>(device.features());
    if (limits.imageSupport()) {
      features.add(Features.IMAGES);
    }
    if (!limits.embeddedProfile()) {
      features.add(Features.INT64);
    }
    return new Target(
        device.label(),
        Version.DEFAULT,
        limits.addressBits(),
        features,
        Set.copyOf(device.extensions()),
        new Limits(
            limits.localMemoryBytes(), limits.constantMemoryBytes(), limits.maxWorkGroupSize()),
        macrosOf(device),
        List.of());
  }

  private static Map<String, String> macrosOf(Device device) {
    Map<String, String> macros = new HashMap<>();
    Matcher version = DEVICE_VERSION.matcher(device.version());
    if (version.lookingAt()) {
      macros.put("__OPENCL_VERSION__", version.group(1) + version.group(2) + "0");
    }
    if (device.limits().embeddedProfile()) {
      macros.put("__EMBEDDED_PROFILE__", "1");
    }
    return macros;
  }
}

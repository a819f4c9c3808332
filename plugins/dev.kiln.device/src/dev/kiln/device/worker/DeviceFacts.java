package dev.kiln.device.worker;

import dev.kiln.device.Device;
import dev.kiln.device.DeviceLimits;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jocl.CL;

/** Asks a driver for the facts about a device that Kiln acts on. */
final class DeviceFacts {
  // JOCL's constants stop at OpenCL 2.0.
  private static final int OPENCL_C_ALL_VERSIONS = 0x1066;
  private static final int OPENCL_C_FEATURES = 0x106F;

  private DeviceFacts() {}

  /** The client completes the id and the address, since it alone sees all the drivers. */
  static Device describe(Platforms.Found found) {
    Info device = Info.of(found.device());
    Info platform = Info.of(found.platform());
    String platformName = platform.text(CL.CL_PLATFORM_NAME).strip();
    return new Device(
        platformName + "/" + found.name(),
        Device.LOCAL,
        platformName,
        found.name(),
        kind(device),
        device.text(CL.CL_DEVICE_VENDOR).strip(),
        device.text(CL.CL_DEVICE_VERSION).strip(),
        device.text(CL.CL_DRIVER_VERSION).strip(),
        languageVersions(device),
        device.nameVersions(OPENCL_C_FEATURES).stream().map(Info.NameVersion::name).toList(),
        Pattern.compile("\\S+")
            .matcher(device.text(CL.CL_DEVICE_EXTENSIONS))
            .results()
            .map(word -> word.group())
            .distinct()
            .toList(),
        limits(device),
        DeviceProperties.of(platform, device),
        new Device.Address("", found.platformIndex(), found.deviceIndex()));
  }

  private static Device.Kind kind(Info device) {
    long type = device.number(CL.CL_DEVICE_TYPE) & ~CL.CL_DEVICE_TYPE_DEFAULT;
    // Oclgrind claims to be all of them.
    if (type == CL.CL_DEVICE_TYPE_GPU) {
      return Device.Kind.GPU;
    } else if (type == CL.CL_DEVICE_TYPE_CPU) {
      return Device.Kind.CPU;
    }
    return type == CL.CL_DEVICE_TYPE_ACCELERATOR ? Device.Kind.ACCELERATOR : Device.Kind.OTHER;
  }

  private static List<Integer> languageVersions(Info device) {
    Set<Integer> versions = new TreeSet<>();
    device
        .nameVersions(OPENCL_C_ALL_VERSIONS)
        .forEach(entry -> versions.add(entry.major() * 100 + entry.minor() * 10));
    if (versions.isEmpty()) {
      // Before 3.0 a device names its newest version and has all the earlier ones.
      Matcher newest =
          Pattern.compile("(\\d)\\.(\\d)").matcher(device.text(CL.CL_DEVICE_OPENCL_C_VERSION));
      int limit = newest.find() ? Integer.parseInt(newest.group(1) + newest.group(2) + "0") : 100;
      Stream.of(100, 110, 120, 200, 300).filter(version -> version <= limit).forEach(versions::add);
    }
    return List.copyOf(versions);
  }

  static DeviceLimits limits(Info device) {
    return new DeviceLimits(
        (int) device.number(CL.CL_DEVICE_ADDRESS_BITS),
        device.number(CL.CL_DEVICE_ENDIAN_LITTLE) != 0,
        device.text(CL.CL_DEVICE_PROFILE).contains("EMBEDDED"),
        (int) device.number(CL.CL_DEVICE_MAX_COMPUTE_UNITS),
        device.number(CL.CL_DEVICE_MAX_WORK_GROUP_SIZE),
        device.sizes(CL.CL_DEVICE_MAX_WORK_ITEM_SIZES),
        device.number(CL.CL_DEVICE_GLOBAL_MEM_SIZE),
        device.number(CL.CL_DEVICE_MAX_MEM_ALLOC_SIZE),
        device.number(CL.CL_DEVICE_LOCAL_MEM_SIZE),
        device.number(CL.CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE),
        (int) device.number(CL.CL_DEVICE_MAX_CONSTANT_ARGS),
        device.number(CL.CL_DEVICE_MAX_PARAMETER_SIZE),
        device.number(CL.CL_DEVICE_IMAGE_SUPPORT) != 0,
        device.number(CL.CL_DEVICE_IMAGE2D_MAX_WIDTH),
        device.number(CL.CL_DEVICE_IMAGE2D_MAX_HEIGHT),
        device.number(CL.CL_DEVICE_IMAGE3D_MAX_WIDTH),
        device.number(CL.CL_DEVICE_IMAGE3D_MAX_HEIGHT),
        device.number(CL.CL_DEVICE_IMAGE3D_MAX_DEPTH),
        device.number(CL.CL_DEVICE_IMAGE_MAX_ARRAY_SIZE));
  }
}

package dev.kiln.device.worker;

import dev.kiln.device.Device;
import dev.kiln.device.DeviceException;
import dev.kiln.device.DeviceList;
import java.util.ArrayList;
import java.util.List;
import org.jocl.CL;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;

/** Finds the devices that this worker's loader offers. */
final class Platforms {
  private static final int PLATFORM_NOT_FOUND = -1001;

  private Platforms() {}

  record Found(cl_platform_id platform, cl_device_id device, int platformIndex, int deviceIndex) {
    String name() {
      return Info.of(device).text(CL.CL_DEVICE_NAME).strip();
    }
  }

  /**
   * A problem's message here is only the bare reason: the client knows the driver and words the
   * advice.
   */
  static DeviceList list() {
    try {
      return new DeviceList(find().stream().map(DeviceFacts::describe).toList(), List.of());
    } catch (LinkageError noLoader) {
      return problem(DeviceList.Cause.NO_LOADER, noLoader);
    } catch (ClException e) {
      return problem(
          e.status() == PLATFORM_NOT_FOUND
              ? DeviceList.Cause.NO_DRIVER
              : DeviceList.Cause.BROKEN_DRIVER,
          e);
    }
  }

  /**
   * Goes by the name first, since a run's environment can hide devices and so renumber the rest.
   */
  static Found locate(Device wanted) throws DeviceException {
    List<Found> named =
        find().stream().filter(found -> found.name().equals(wanted.name())).toList();
    if (named.isEmpty()) {
      throw new DeviceException("The driver no longer offers the device " + wanted.name() + ".");
    }
    return named.stream()
        .filter(
            found ->
                found.platformIndex == wanted.address().platformIndex()
                    && found.deviceIndex == wanted.address().deviceIndex())
        .findFirst()
        .orElse(named.get(0));
  }

  private static List<Found> find() {
    int[] count = new int[1];
    ClException.check(CL.clGetPlatformIDs(0, null, count), "Listing the platforms");
    cl_platform_id[] platforms = new cl_platform_id[count[0]];
    if (platforms.length > 0) {
      ClException.check(
          CL.clGetPlatformIDs(platforms.length, platforms, null), "Listing the platforms");
    }
    List<Found> found = new ArrayList<>();
    for (int p = 0; p < platforms.length; p++) {
      int status = CL.clGetDeviceIDs(platforms[p], CL.CL_DEVICE_TYPE_ALL, 0, null, count);
      if (status == CL.CL_DEVICE_NOT_FOUND || (status == CL.CL_SUCCESS && count[0] == 0)) {
        continue;
      }
      ClException.check(status, "Listing the devices");
      cl_device_id[] devices = new cl_device_id[count[0]];
      ClException.check(
          CL.clGetDeviceIDs(platforms[p], CL.CL_DEVICE_TYPE_ALL, devices.length, devices, null),
          "Listing the devices");
      for (int d = 0; d < devices.length; d++) {
        found.add(new Found(platforms[p], devices[d], p, d));
      }
    }
    return found;
  }

  private static DeviceList problem(DeviceList.Cause cause, Throwable reason) {
    String firstLine = String.valueOf(reason.getMessage()).lines().findFirst().orElse("");
    return DeviceList.of(new DeviceList.Problem(cause, Device.LOCAL, firstLine));
  }
}

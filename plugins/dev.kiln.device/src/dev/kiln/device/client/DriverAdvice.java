package dev.kiln.device.client;

import dev.kiln.device.Device;
import dev.kiln.device.DeviceList;

/** Words what keeps devices from being found, and what to do about it. */
final class DriverAdvice {
  private DriverAdvice() {}

  static DeviceList.Problem noDriver() {
    return problem(
        DeviceList.Cause.NO_DRIVER, "No OpenCL driver offers a device. " + howToGetOne());
  }

  static DeviceList.Problem noLoader(String reason) {
    return problem(
        DeviceList.Cause.NO_LOADER,
        "The OpenCL loader is missing or cannot be loaded (" + reason + "). " + howToGetOne());
  }

  /** {@code what} continues a sentence that starts with the driver's name. */
  static DeviceList.Problem broken(String library, String what) {
    String driver =
        library.equals(Drivers.SYSTEM) ? "An OpenCL driver " : "The OpenCL driver " + library + " ";
    return problem(DeviceList.Cause.BROKEN_DRIVER, driver + what + ". Reinstall or remove it.");
  }

  private static DeviceList.Problem problem(DeviceList.Cause cause, String message) {
    return new DeviceList.Problem(cause, Device.LOCAL, message);
  }

  private static String howToGetOne() {
    if (System.getProperty("os.name").equals("Linux")) {
      return "Install your GPU vendor's driver, or PoCL to run kernels on the CPU:"
          + " 'sudo apt install pocl-opencl-icd ocl-icd-libopencl1' on Debian and Ubuntu,"
          + " 'sudo dnf install pocl ocl-icd' on Fedora.";
    }
    return "Install your GPU vendor's latest driver, or Intel's CPU Runtime for OpenCL to run kernels on the CPU.";
  }
}

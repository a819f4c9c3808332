package dev.kiln.device;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * An OpenCL device, on this machine or another.
 *
 * @param id the same after a restart and after a driver update, so it can be stored
 * @param host the remote machine, or {@link #LOCAL}
 * @param version as the driver words it, such as {@code OpenCL 3.0 CUDA}
 * @param languageVersions OpenCL C versions as numbers such as 120 and 300, ascending
 * @param features OpenCL C 3.0's feature macros, such as {@code __opencl_c_fp64}
 * @param properties everything the driver tells, by its OpenCL name, worded for display
 */
public record Device(
    String id,
    String host,
    String platform,
    String name,
    Kind kind,
    String vendor,
    String version,
    String driverVersion,
    List<Integer> languageVersions,
    List<String> features,
    List<String> extensions,
    DeviceLimits limits,
    Map<String, String> properties,
    Address address) {

  /** The host of this machine's devices. */
  public static final String LOCAL = "";

  public enum Kind {
    GPU,
    CPU,
    ACCELERATOR,
    OTHER
  }

  /**
   * Where a worker finds the device.
   *
   * @param library the driver's library, or empty where the system's loader chooses
   */
  public record Address(String library, int platformIndex, int deviceIndex) {}

  public boolean isOclgrind() {
    return platform.equals("Oclgrind");
  }

  /** The name, with the host if it is remote. */
  public String label() {
    return host.equals(LOCAL) ? name : name + " on " + host;
  }

  /** Such as "1.1, 1.2, 3.0". */
  public String languageVersionsText() {
    return languageVersions.stream()
        .map(number -> number / 100 + "." + number / 10 % 10)
        .collect(Collectors.joining(", "));
  }

  /** The same device under another id, or reached another way. */
  public Device placed(String newId, String newHost, Address newAddress) {
    return new Device(
        newId,
        newHost,
        platform,
        name,
        kind,
        vendor,
        version,
        driverVersion,
        languageVersions,
        features,
        extensions,
        limits,
        properties,
        newAddress);
  }
}

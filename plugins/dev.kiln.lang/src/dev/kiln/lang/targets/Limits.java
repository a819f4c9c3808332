package dev.kiln.lang.targets;

/** How much a kernel may ask of a device. */
public record Limits(long localMemoryBytes, long constantMemoryBytes, long workGroupSize) {
  /** The least memory that a full-profile device has, and the largest common work-group. */
  public static final Limits GENERIC = new Limits(32 * 1024, 64 * 1024, 1024);
}

package dev.kiln.device.plan;

/** What is passed to one kernel parameter. */
public sealed interface Argument {

  /** A scalar, vector or struct, laid out as the device does. */
  record Value(byte[] bytes) implements Argument {}

  /** The buffer or image at this index of the plan's memories. */
  record MemoryAt(int index) implements Argument {}

  record Local(long bytes) implements Argument {}

  record Null() implements Argument {}

  record Sampler(boolean normalizedCoordinates, Addressing addressing, boolean linearFilter)
      implements Argument {}

  /** In the order of OpenCL's {@code CL_ADDRESS_} constants. */
  enum Addressing {
    NONE,
    CLAMP_TO_EDGE,
    CLAMP,
    REPEAT,
    MIRRORED_REPEAT
  }
}

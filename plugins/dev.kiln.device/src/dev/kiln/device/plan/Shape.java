package dev.kiln.device.plan;

/** The kind and size of a memory object. */
public sealed interface Shape {
  long bytes();

  record Buffer(@Override long bytes) implements Shape {}

  /**
   * Pixels are packed with no padding: by row, then by slice or layer. A size that the kind lacks
   * is 1.
   *
   * @param channelOrder OpenCL's number, such as 0x10B5 for {@code CL_RGBA}
   * @param channelType OpenCL's number, such as 0x10DE for {@code CL_FLOAT}
   */
  record Image(
      ImageKind kind,
      long width,
      long height,
      long depth,
      long layers,
      int channelOrder,
      int channelType,
      int pixelBytes)
      implements Shape {
    @Override
    public long bytes() {
      return width * height * depth * layers * pixelBytes;
    }
  }

  enum ImageKind {
    IMAGE_1D,
    IMAGE_1D_ARRAY,
    IMAGE_1D_BUFFER,
    IMAGE_2D,
    IMAGE_2D_ARRAY,
    IMAGE_3D
  }
}

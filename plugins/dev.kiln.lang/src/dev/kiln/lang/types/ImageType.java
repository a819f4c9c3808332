package dev.kiln.lang.types;

import java.util.Locale;

/** An image with its access qualifier, which is {@code read_only} unless written. */
public record ImageType(Shape shape, Access access) implements Type {
  /** The kinds of image. */
  public enum Shape {
    IMAGE1D(1),
    IMAGE1D_ARRAY(1),
    IMAGE1D_BUFFER(1),
    IMAGE2D(2),
    IMAGE2D_ARRAY(2),
    IMAGE2D_DEPTH(2),
    IMAGE2D_ARRAY_DEPTH(2),
    IMAGE2D_MSAA(2),
    IMAGE2D_ARRAY_MSAA(2),
    IMAGE2D_MSAA_DEPTH(2),
    IMAGE2D_ARRAY_MSAA_DEPTH(2),
    IMAGE3D(3);

    private final int dimensions;

    Shape(int dimensions) {
      this.dimensions = dimensions;
    }

    /** Not counting an array's layers. */
    public int dimensions() {
      return dimensions;
    }

    public boolean isArray() {
      return name().contains("ARRAY");
    }

    /** Such as {@code image2d_t}. */
    public String spelling() {
      return name().toLowerCase(Locale.ROOT) + "_t";
    }
  }
}

package dev.kiln.run.data;

import dev.kiln.run.data.ElementType.Member;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** An image's channel order and channel type, as in {@code RGBA/UNORM_INT8}. */
public record ImageFormat(Order order, Type type) {
  public static final ImageFormat DEFAULT = new ImageFormat(Order.RGBA, Type.UNORM_INT8);

  /** In the order of OpenCL's constants, each with its channels as stored; x is unused. */
  public enum Order {
    R("r"),
    A("a"),
    RG("rg"),
    RA("ra"),
    RGB("rgb"),
    RGBA("rgba"),
    BGRA("bgra"),
    ARGB("argb"),
    INTENSITY("r"),
    LUMINANCE("r"),
    Rx("rx"),
    RGx("rgx"),
    RGBx("rgbx"),
    DEPTH("r"),
    sRGB("rgb"),
    sRGBx("rgbx"),
    sRGBA("rgba"),
    sBGRA("bgra"),
    ABGR("abgr");

    private final String stored;

    Order(String stored) {
      this.stored = stored;
    }

    public int code() {
      // 0x10BE is CL_DEPTH_STENCIL, which only OpenGL can make.
      return 0x10B0 + ordinal() + (ordinal() > DEPTH.ordinal() ? 1 : 0);
    }
  }

  /** A packed type lists the bits of each channel, from the highest down. */
  public enum Type {
    SNORM_INT8(Scalar.CHAR),
    SNORM_INT16(Scalar.SHORT),
    UNORM_INT8(Scalar.UCHAR),
    UNORM_INT16(Scalar.USHORT),
    UNORM_SHORT_565(Scalar.USHORT, 5, 6, 5),
    UNORM_SHORT_555(Scalar.USHORT, 5, 5, 5),
    UNORM_INT_101010(Scalar.UINT, 10, 10, 10),
    SIGNED_INT8(Scalar.CHAR),
    SIGNED_INT16(Scalar.SHORT),
    SIGNED_INT32(Scalar.INT),
    UNSIGNED_INT8(Scalar.UCHAR),
    UNSIGNED_INT16(Scalar.USHORT),
    UNSIGNED_INT32(Scalar.UINT),
    HALF_FLOAT(Scalar.HALF),
    FLOAT(Scalar.FLOAT),
    UNORM_INT_101010_2(Scalar.UINT, 10, 10, 10, 2);

    private final Scalar scalar;
    private final int[] packedBits;

    Type(Scalar scalar, int... packedBits) {
      this.scalar = scalar;
      this.packedBits = packedBits;
    }

    public int code() {
      // 0x10DF is CL_UNORM_INT24, which only OpenGL can make.
      return this == UNORM_INT_101010_2 ? 0x10E0 : 0x10D0 + ordinal();
    }

    public Scalar scalar() {
      return scalar;
    }
  }

  /** Reads {@code ORDER/TYPE}, in either case and with or without {@code CL_}. */
  public static ImageFormat parse(String text) {
    String[] parts = text.split("/", -1);
    if (parts.length != 2) {
      throw new DataException("a format is an order and a type, such as \"" + DEFAULT + "\"");
    }
    ImageFormat format =
        new ImageFormat(
            named(Order.values(), parts[0], "order"), named(Type.values(), parts[1], "type"));
    int packed = format.type.packedBits.length;
    if (packed > 0 && !format.order.stored.replace("x", "").equals("rgba".substring(0, packed))) {
      throw new DataException(
          format.type
              + " needs the order "
              + "RGBA".substring(0, packed)
              + ", not "
              + format.order);
    }
    return format;
  }

  /** Whether kernels see integers, with read_imagei or read_imageui. */
  public boolean holdsIntegers() {
    return type.name().contains("SIGNED");
  }

  /** A pixel, whose columns are its channels in the order r, g, b, a however they are stored. */
  public ElementType pixel() {
    Scalar scalar = type.scalar;
    boolean packed = type.packedBits.length > 0;
    int shift = Arrays.stream(type.packedBits).sum();
    List<Member> channels = new ArrayList<>();
    for (String channel : List.of("r", "g", "b", "a")) {
      int position = order.stored.indexOf(channel);
      if (position >= 0 && packed) {
        int bits = type.packedBits[position];
        shift -= bits;
        channels.add(
            new Member(
                channel, 0, ElementType.of(new Column("", 0, scalar, (1 << bits) - 1, shift))));
      } else if (position >= 0) {
        int levels = type.name().contains("NORM") ? (int) scalar.max() : 0;
        Column column = new Column("", 0, scalar, levels, Column.WHOLE);
        channels.add(new Member(channel, position * scalar.bytes(), ElementType.of(column)));
      }
    }
    int bytes = scalar.bytes() * (packed ? 1 : order.stored.length());
    return ElementType.of(toString(), ElementType.Kind.VECTOR, bytes, channels);
  }

  @Override
  public String toString() {
    return order + "/" + type;
  }

  private static <E extends Enum<E>> E named(E[] all, String text, String what) {
    String name = text.strip().toUpperCase(Locale.ROOT).replaceFirst("^CL_", "");
    return Arrays.stream(all)
        .filter(candidate -> candidate.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new DataException(
                    "'%s' is not a channel %s; those are %s"
                        .formatted(text, what, Arrays.toString(all).replaceAll("[\\[\\]]", ""))));
  }
}

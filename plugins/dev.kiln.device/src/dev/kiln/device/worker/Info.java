package dev.kiln.device.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;
import org.jspecify.annotations.Nullable;

/**
 * One of OpenCL's {@code clGet...Info} calls, bound to its object. What a driver does not know
 * reads as empty or 0.
 */
interface Info {
  int query(int name, long size, @Nullable Pointer value, long @Nullable [] sizeReturned);

  static Info of(cl_device_id device) {
    return (name, size, value, returned) -> CL.clGetDeviceInfo(device, name, size, value, returned);
  }

  static Info of(cl_platform_id platform) {
    return (name, size, value, returned) ->
        CL.clGetPlatformInfo(platform, name, size, value, returned);
  }

  default ByteBuffer bytes(int name) {
    long[] size = new long[1];
    byte[] value = new byte[query(name, 0, null, size) == CL.CL_SUCCESS ? (int) size[0] : 0];
    boolean known =
        value.length > 0 && query(name, value.length, Pointer.to(value), null) == CL.CL_SUCCESS;
    return ByteBuffer.wrap(known ? value : new byte[0]).order(ByteOrder.nativeOrder());
  }

  default String text(int name) {
    return untilNul(bytes(name).array());
  }

  /** An unsigned number of 4 or 8 bytes. */
  default long number(int name) {
    ByteBuffer value = bytes(name);
    return switch (value.remaining()) {
      case Integer.BYTES -> Integer.toUnsignedLong(value.getInt());
      case Long.BYTES -> value.getLong();
      default -> 0;
    };
  }

  /** An array of {@code size_t}; JOCL runs on 64-bit systems only. */
  default List<Long> sizes(int name) {
    List<Long> sizes = new ArrayList<>();
    for (ByteBuffer value = bytes(name); value.remaining() >= Long.BYTES; ) {
      sizes.add(value.getLong());
    }
    return sizes;
  }

  /** An array of OpenCL 3.0's {@code cl_name_version}. */
  default List<NameVersion> nameVersions(int name) {
    List<NameVersion> entries = new ArrayList<>();
    byte[] text = new byte[64];
    for (ByteBuffer value = bytes(name); value.remaining() >= Integer.BYTES + text.length; ) {
      int version = value.getInt();
      value.get(text);
      entries.add(new NameVersion(untilNul(text), version >>> 22, (version >>> 12) & 0x3ff));
    }
    return entries;
  }

  record NameVersion(String name, int major, int minor) {}

  private static String untilNul(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    int end = text.indexOf('\0');
    return end < 0 ? text : text.substring(0, end);
  }
}

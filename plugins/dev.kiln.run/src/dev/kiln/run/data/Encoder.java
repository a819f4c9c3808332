package dev.kiln.run.data;

import dev.kiln.lang.source.Cancellation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.List;

/** Turns an array into little-endian bytes. Padding, and fields that were left out, are zero. */
public final class Encoder {
  private Encoder() {}

  /** The elements from {@code start} up to {@code end}, as the device lays them out. */
  public static byte[] bytes(DataArray array, long start, long end) {
    return encode(array.cells(), array.type(), start, end).array();
  }

  /**
   * Writes every element at the channel's position, with its columns where {@code layout} has them.
   */
  public static void write(
      DataArray array, ElementType layout, FileChannel channel, Cancellation cancellation)
      throws IOException {
    if (array.cells() instanceof Cells.Stored stored && stored.type().isLaidOutLike(layout)) {
      stored.file().copyTo(channel);
      return;
    }
    long origin = channel.position();
    try {
      Chunks.map(
          array,
          cancellation,
          (start, end) ->
              writeAt(
                  channel,
                  origin + start * layout.bytes(),
                  encode(array.cells(), layout, start, end)));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static int writeAt(FileChannel channel, long position, ByteBuffer bytes) {
    try {
      while (bytes.hasRemaining()) {
        channel.write(bytes, position + bytes.position());
      }
      return bytes.limit();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ByteBuffer encode(Cells cells, ElementType layout, long start, long end) {
    int count = Math.toIntExact(end - start);
    int stride = layout.bytes();
    ByteBuffer bytes = ByteBuffer.allocate(count * stride).order(ByteOrder.LITTLE_ENDIAN);
    List<Column> columns = layout.columns();
    for (int index = 0; index < columns.size(); index++) {
      Column column = columns.get(index);
      for (int element = 0; element < count; element++) {
        if (cells.has(start + element, index)) {
          column.write(bytes, element * stride, cells.bits(start + element, index));
        }
      }
    }
    return bytes;
  }
}

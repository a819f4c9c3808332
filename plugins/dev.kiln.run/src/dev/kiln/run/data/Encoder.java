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
    ByteBuffer bytes = encode(array.cells(), array.type(), start, end);
    byte[] copy = new byte[bytes.limit()];
    bytes.get(copy);
    return copy;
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
    // Words of an array take a number several times faster than a ByteBuffer does.
    long[] words = new long[count * stride / Long.BYTES + 1];
    List<Column> columns = layout.columns();
    for (int index = 0; index < columns.size(); index++) {
      Column column = columns.get(index);
      boolean whole = column.shift() == Column.WHOLE;
      long mask =
          whole ? -1L >>> (Long.SIZE - Byte.SIZE * column.scalar().bytes()) : column.levels();
      long bit = (long) Byte.SIZE * column.offset() + (whole ? 0 : column.shift());
      for (long element = start; element < end; element++, bit += (long) Byte.SIZE * stride) {
        if (cells.has(element, index)) {
          put(words, bit, mask, cells.bits(element, index) & mask);
        }
      }
    }
    ByteBuffer bytes =
        ByteBuffer.allocate(count * stride + Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asLongBuffer().put(words);
    return bytes.limit(count * stride);
  }

  private static void put(long[] words, long bit, long mask, long bits) {
    int word = (int) (bit >>> 6);
    int shift = (int) bit & 63;
    words[word] = (words[word] & ~(mask << shift)) | (bits << shift);
    // Only a packed struct's field can straddle two words.
    if (shift > 0 && mask >>> -shift != 0) {
      words[word + 1] = (words[word + 1] & ~(mask >>> -shift)) | (bits >>> -shift);
    }
  }
}

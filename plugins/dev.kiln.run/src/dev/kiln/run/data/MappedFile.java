package dev.kiln.run.data;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** The rest of a file from some offset, of any length, in windows that a ByteBuffer can hold. */
public final class MappedFile {
  private static final int WINDOW_BITS = 30;
  private static final long WINDOW = 1L << WINDOW_BITS;

  /** Below this a copy is cheaper than a mapping, which only a garbage collection undoes. */
  private static final int COPY_BELOW = 1 << 18;

  private final Path path;
  private final long offset;
  private final long length;
  private volatile ByteBuffer @Nullable [] windows;

  MappedFile(Path path, long offset) throws IOException {
    this.path = path;
    this.offset = offset;
    try (FileChannel channel = FileChannel.open(path)) {
      length = Math.max(0, channel.size() - offset);
      ByteBuffer[] all = new ByteBuffer[(int) (length / WINDOW) + 1];
      for (int index = 0; index < all.length; index++) {
        long start = index * WINDOW;
        // Windows overlap by a word, so that no number straddles two.
        long size = Math.min(WINDOW + Long.BYTES, length - start);
        ByteBuffer window =
            length < COPY_BELOW
                ? copy(channel)
                : channel.map(FileChannel.MapMode.READ_ONLY, offset + start, size);
        all[index] = window.order(ByteOrder.LITTLE_ENDIAN);
      }
      windows = all;
    }
  }

  public Path path() {
    return path;
  }

  public long offset() {
    return offset;
  }

  public long length() {
    return length;
  }

  /** The little-endian number at a byte position. */
  public long read(long position, Scalar scalar) {
    return Column.readWord(windowAt(position), (int) (position & (WINDOW - 1)), scalar);
  }

  long read(long element, Column column) {
    long position = element + column.offset();
    return column.read(windowAt(position), (int) (position & (WINDOW - 1)) - column.offset());
  }

  /** Writes every byte at the channel's position. */
  void copyTo(FileChannel target) throws IOException {
    for (long start = 0; start < length; start += WINDOW) {
      ByteBuffer window = windowAt(start).slice(0, (int) Math.min(WINDOW, length - start));
      while (window.hasRemaining()) {
        target.write(window);
      }
    }
  }

  void release() {
    windows = null;
  }

  private ByteBuffer windowAt(long position) {
    ByteBuffer[] open = windows;
    if (open == null) {
      throw new CancellationException("the result has been closed");
    }
    return open[(int) (position >>> WINDOW_BITS)];
  }

  private ByteBuffer copy(FileChannel channel) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate((int) length);
    while (bytes.hasRemaining()) {
      if (channel.read(bytes, offset + bytes.position()) < 0) {
        throw new EOFException(path + " shrank while it was read");
      }
    }
    return bytes;
  }
}

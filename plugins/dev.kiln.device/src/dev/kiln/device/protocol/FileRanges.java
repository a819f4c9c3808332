package dev.kiln.device.protocol;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** Reads and writes whole ranges of a file, which a single call of a channel need not do. */
public final class FileRanges {
  private FileRanges() {}

  public static void read(FileChannel file, long position, ByteBuffer into) throws IOException {
    for (long at = position; into.hasRemaining(); ) {
      int count = file.read(into, at);
      if (count < 0) {
        throw new EOFException(
            "a data file ends at byte " + file.size() + ", before the buffer is full");
      }
      at += count;
    }
  }

  public static void write(FileChannel file, long position, ByteBuffer from) throws IOException {
    for (long at = position; from.hasRemaining(); ) {
      at += file.write(from, at);
    }
  }
}

package dev.kiln.device.worker;

import dev.kiln.device.plan.Contents;
import dev.kiln.device.plan.Memory;
import dev.kiln.device.protocol.FileRanges;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;

/** Fills chunks with what a memory object starts with. */
record StartingBytes(Transfers.Chunks source, Closeable resource)
    implements Transfers.Chunks, Closeable {
  private static final int COMPARED_BYTES = 1 << 18;

  static StartingBytes of(Memory memory) throws IOException {
    if (memory.contents() instanceof Contents.FromFile data) {
      FileChannel file = FileChannel.open(data.start().file());
      return new StartingBytes(
          (chunk, position) -> FileRanges.read(file, data.start().offset() + position, chunk),
          file);
    }
    byte[] pattern =
        memory.contents() instanceof Contents.Repeated data
            ? data.pattern()
            : ByteBuffer.allocate(Short.BYTES)
                .order(ByteOrder.nativeOrder())
                .putShort(Contents.Poison.PATTERN)
                .array();
    return new StartingBytes(new RepeatedBytes(pattern, memory.shape().bytes()), () -> {});
  }

  @Override
  public void handle(ByteBuffer chunk, long position) throws IOException {
    source.handle(chunk, position);
  }

  /** Whether the chunk is what {@link #handle} would make of it. */
  boolean match(ByteBuffer chunk, long position) throws IOException {
    ByteBuffer expected = ByteBuffer.allocate(Math.min(COMPARED_BYTES, chunk.remaining()));
    for (int start = 0; start < chunk.remaining(); start += COMPARED_BYTES) {
      int size = Math.min(COMPARED_BYTES, chunk.remaining() - start);
      source.handle(expected.slice(0, size), position + start);
      if (!expected.slice(0, size).equals(chunk.slice(start, size))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public void close() throws IOException {
    resource.close();
  }
}

package dev.kiln.device.remote;

import dev.kiln.device.plan.FilePosition;
import dev.kiln.device.protocol.FileRanges;
import dev.kiln.device.protocol.Message;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;

/** Carries a memory's data over a link, in messages small enough to leave room for a cancel. */
final class Chunks {
  private static final int BYTES = 1 << 20;

  private Chunks() {}

  interface Sink {
    void accept(Message.Chunk chunk) throws IOException;
  }

  static void send(int memory, FilePosition start, long bytes, Sink sink) throws IOException {
    try (FileChannel file = FileChannel.open(start.file())) {
      for (long position = 0; position < bytes; position += BYTES) {
        ByteBuffer data = ByteBuffer.allocate((int) Math.min(BYTES, bytes - position));
        FileRanges.read(file, start.offset() + position, data);
        sink.accept(new Message.Chunk(memory, position, data.array()));
      }
    }
  }

  static void store(Message.Chunk chunk, FilePosition start) throws IOException {
    try (FileChannel file =
        FileChannel.open(start.file(), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      FileRanges.write(file, start.offset() + chunk.position(), ByteBuffer.wrap(chunk.bytes()));
    }
  }
}

package dev.kiln.device.protocol;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Messages on a byte stream: each is its length and then its bytes. */
public final class Frames {
  private Frames() {}

  public static void write(OutputStream out, Message message) throws IOException {
    byte[] bytes = Codec.encode(Message.class, message);
    out.write(
        ByteBuffer.allocate(Integer.BYTES + bytes.length).putInt(bytes.length).put(bytes).array());
    out.flush();
  }

  /** The next message, or {@link Message.Ended} if the stream has ended or broken. */
  public static Message read(InputStream in) {
    try {
      int length = new DataInputStream(in).readInt();
      return Codec.decode(Message.class, in.readNBytes(Math.max(0, length)));
    } catch (IOException ended) {
      return new Message.Ended();
    }
  }
}

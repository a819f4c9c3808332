package dev.kiln.device.protocol;

import dev.kiln.device.plan.Outcome;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * What a worker is doing in a run, so that a crash or a hang is put down to the right kernel. It
 * stands in a mapped file, which outlives the worker: a message would wake the client just as a
 * kernel starts, and take a core from it.
 *
 * @param period grows whenever a time limit starts anew
 * @param launch an index into the plan's launches, or {@link Outcome#NO_LAUNCH} during transfers
 */
public record Progress(int period, int launch) {
  private static final String FILE = "progress";
  private static final Progress NONE = new Progress(0, 0);

  public static Progress in(Path workerFolder) {
    try {
      ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(workerFolder.resolve(FILE)));
      return bytes.remaining() < Long.BYTES ? NONE : new Progress(bytes.getInt(), bytes.getInt());
    } catch (IOException notYetMade) {
      return NONE;
    }
  }

  /** The worker's end, in its current folder. */
  public static final class Reporter {
    private final ByteBuffer mapped;
    private int period;

    public Reporter() throws IOException {
      try (FileChannel file =
          FileChannel.open(
              Path.of(FILE),
              StandardOpenOption.CREATE,
              StandardOpenOption.READ,
              StandardOpenOption.WRITE)) {
        mapped = file.map(FileChannel.MapMode.READ_WRITE, 0, Long.BYTES);
      }
    }

    /** Transfers have a time limit, and so have the launches of one pass together. */
    public void report(int launch) {
      if (launch <= 0) {
        period++;
      }
      mapped.putLong(0, (long) period << Integer.SIZE | Integer.toUnsignedLong(launch));
    }
  }
}

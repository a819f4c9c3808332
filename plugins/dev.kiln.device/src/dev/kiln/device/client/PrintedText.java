package dev.kiln.device.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.device.Units;
import dev.kiln.device.protocol.OutputMark;
import dev.kiln.device.protocol.Threads;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.TimeUnit;

/**
 * Drains one of a child's output streams, and keeps, within a limit, what lies between the {@link
 * OutputMark}s.
 */
public final class PrintedText {
  static final int LIMIT_BYTES = 16 << 20;
  private static final long PATIENCE_MILLIS = 2000;

  private ByteArrayOutputStream kept = new ByteArrayOutputStream();
  private int matched;
  private long dropped;
  private boolean keeping = true;
  private boolean complete;
  private boolean closed;

  public PrintedText(InputStream stream) {
    Threads.start("Kiln driver output", () -> drain(stream));
  }

  /** The text, once its end mark or the end of the stream has come. */
  public synchronized String take() {
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(PATIENCE_MILLIS);
    try {
      while (!complete && !closed && System.nanoTime() < deadline) {
        wait(PATIENCE_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    String text =
        kept.toString(UTF_8)
            + (dropped == 0 ? "" : "\n[" + Units.bytes(dropped) + " more were left out]\n");
    complete = false;
    forget();
    return text;
  }

  private void drain(InputStream stream) {
    byte[] block = new byte[8192];
    try (stream) {
      for (int count = stream.read(block); count >= 0; count = stream.read(block)) {
        scan(block, count);
      }
      close();
    } catch (IOException killed) {
      close();
    }
  }

  private synchronized void close() {
    closed = true;
    notifyAll();
  }

  private synchronized void scan(byte[] block, int count) {
    String prefix = OutputMark.PREFIX;
    for (int i = 0; i < count; i++) {
      int next = block[i] & 0xff;
      if (matched == prefix.length()) {
        matched = 0;
        mark(next == OutputMark.BEGIN.ordinal());
        continue;
      }
      if (next != prefix.charAt(matched)) {
        for (int held = 0; held < matched; held++) {
          keep(prefix.charAt(held));
        }
        matched = 0;
      }
      if (next == prefix.charAt(matched)) {
        matched++;
      } else {
        keep(next);
      }
    }
  }

  private synchronized void mark(boolean begins) {
    keeping = begins;
    complete = !begins;
    if (begins) {
      forget();
    }
    notifyAll();
  }

  private void keep(int value) {
    if (keeping && kept.size() < LIMIT_BYTES) {
      kept.write(value);
    } else if (keeping) {
      dropped++;
    }
  }

  private void forget() {
    kept = new ByteArrayOutputStream();
    dropped = 0;
  }
}

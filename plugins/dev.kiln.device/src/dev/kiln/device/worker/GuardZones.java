package dev.kiln.device.worker;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.cl_mem;

/**
 * Known bytes on both sides of a buffer, which show a write just outside it. They differ between
 * buffers, so that copying one's guard onto another's shows; and they read as ordinary floats, so
 * that arithmetic changes them, as it would not a NaN.
 */
final class GuardZones {
  /** On each side. A multiple of every device's alignment for sub-buffers. */
  static final int BYTES = 1 << 16;

  private static final int PERIOD_BYTES = 256;
  private static final ByteBuffer SCRATCH = ByteBuffer.allocateDirect(BYTES);

  private final Session session;
  private final cl_mem storage;
  private final long bufferBytes;
  private final ByteBuffer expected = ByteBuffer.allocate(BYTES);

  GuardZones(Session session, cl_mem storage, long bufferBytes, int seed) {
    this.session = session;
    this.storage = storage;
    this.bufferBytes = bufferBytes;
    SplittableRandom random = new SplittableRandom(seed);
    ByteBuffer period = ByteBuffer.allocate(PERIOD_BYTES).order(ByteOrder.nativeOrder());
    while (period.hasRemaining()) {
      // A float between 2 and 8, with no byte that is 0 or 255.
      period.putInt(0x40000000 | (random.nextInt() & 0x00fdfdfd) | 0x00040404);
    }
    new RepeatedBytes(period.array(), BYTES).handle(expected.duplicate(), 0);
    SCRATCH.put(0, expected.array());
    for (long start : new long[] {0, BYTES + bufferBytes}) {
      ClException.check(
          CL.clEnqueueWriteBuffer(
              session.queue, storage, true, start, BYTES, Pointer.to(SCRATCH), 0, null, null),
          "Allocating a buffer");
    }
  }

  /**
   * The offset, from the buffer's start, of the changed guard byte that is nearest to the buffer.
   */
  OptionalLong nearestWrite() {
    int after = read(BYTES + bufferBytes).mismatch(expected);
    if (after >= 0) {
      return OptionalLong.of(bufferBytes + after);
    }
    ByteBuffer before = read(0);
    if (before.mismatch(expected) < 0) {
      return OptionalLong.empty();
    }
    int last = BYTES - 1;
    while (before.get(last) == expected.get(last)) {
      last--;
    }
    return OptionalLong.of((long) last - BYTES);
  }

  private ByteBuffer read(long start) {
    ClException.check(
        CL.clEnqueueReadBuffer(
            session.queue, storage, true, start, BYTES, Pointer.to(SCRATCH), 0, null, null),
        "Reading a buffer");
    return SCRATCH;
  }
}

package dev.kiln.device.worker;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jocl.CL;
import org.jocl.cl_mem;

/**
 * The buffers of a run that has just ended. A search or a slider wants the same sizes again at
 * once, and touching fresh memory can take longer than the kernel does.
 */
final class SpareBuffers {
  /** How long an idle worker holds them. */
  static final Duration LIFE = Duration.ofSeconds(1);

  private static final long MOST_BYTES = 256L << 20;

  private final List<Spare> spares = new ArrayList<>();
  private long keptBytes;

  private record Spare(cl_mem buffer, long bytes) {}

  /** If none has that size, all are released, so that they never crowd out a new buffer. */
  Optional<cl_mem> take(long bytes) {
    for (int index = 0; index < spares.size(); index++) {
      if (spares.get(index).bytes == bytes) {
        keptBytes -= bytes;
        return Optional.of(spares.remove(index).buffer);
      }
    }
    release();
    return Optional.empty();
  }

  void keep(cl_mem buffer, long bytes) {
    if (keptBytes + bytes > MOST_BYTES) {
      CL.clReleaseMemObject(buffer);
    } else {
      spares.add(new Spare(buffer, bytes));
      keptBytes += bytes;
    }
  }

  void release() {
    spares.forEach(spare -> CL.clReleaseMemObject(spare.buffer));
    spares.clear();
    keptBytes = 0;
  }
}

package dev.kiln.device.worker;

import dev.kiln.device.protocol.ProcessMemory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** How far this process's memory rises, during a build, above what it held before any build. */
final class PeakMemory {
  private final long pid = ProcessHandle.current().pid();
  private final long baseline = ProcessMemory.resident(pid);
  private boolean used;

  /** Starts a measurement, and tells whether it will be free of earlier builds' peaks. */
  boolean restart() {
    boolean first = !used;
    used = true;
    try {
      // proc(5): this sets the peak to the present figure.
      Files.writeString(Path.of("/proc/self/clear_refs"), "5", StandardOpenOption.WRITE);
      return true;
    } catch (IOException unsupported) {
      return first;
    }
  }

  long bytes() {
    return Math.max(0, ProcessMemory.peak(pid) - baseline);
  }
}

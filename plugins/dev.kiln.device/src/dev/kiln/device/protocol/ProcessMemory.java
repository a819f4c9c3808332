package dev.kiln.device.protocol;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A process's resident memory in bytes, from Linux's /proc; 0 elsewhere. */
public final class ProcessMemory {
  private ProcessMemory() {}

  public static long resident(long pid) {
    return field(pid, "VmRSS:");
  }

  public static long peak(long pid) {
    return field(pid, "VmHWM:");
  }

  private static long field(long pid, String name) {
    try {
      for (String line : Files.readAllLines(Path.of("/proc/" + pid + "/status"))) {
        if (line.startsWith(name)) {
          return 1024 * Long.parseLong(line.replaceAll("\\D", ""));
        }
      }
      return 0;
    } catch (IOException untold) {
      return 0;
    }
  }
}

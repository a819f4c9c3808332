package dev.kiln.device.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.device.protocol.Folders;
import dev.kiln.device.protocol.Threads;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/**
 * Makes workers' private folders, and removes those that were left when a worker and its client
 * were killed together.
 */
public final class WorkerFolders {
  /** The socket on which a worker answers. */
  public static final String SOCKET = "socket";

  /** A file that a worker keeps locked for as long as it lives. */
  public static final String LOCK = "lock";

  private static final String PREFIX = "kiln-worker-";

  /** A socket's path holds about 100 bytes. */
  private static final int LONGEST_PARENT_BYTES = 60;

  /** Far longer than a worker takes between making its lock file and locking it. */
  private static final Duration LEAST_AGE = Duration.ofMinutes(1);

  private static final AtomicBoolean SWEPT = new AtomicBoolean();

  private WorkerFolders() {}

  /** Only its owner can enter a temporary folder, so no other user can reach the socket. */
  public static Path create() throws IOException {
    Path temporary = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
    boolean tooLong =
        temporary.toString().getBytes(UTF_8).length > LONGEST_PARENT_BYTES
            && Files.isDirectory(Path.of("/tmp"));
    Path folder =
        Files.createTempDirectory(tooLong ? Path.of("/tmp") : temporary, PREFIX).toRealPath();
    if (!SWEPT.getAndSet(true)) {
      Threads.start("Kiln abandoned folders", () -> sweepBeside(folder));
    }
    return folder;
  }

  static void sweepBeside(Path own) {
    File[] others =
        own.resolveSibling("").toFile().listFiles((parent, name) -> name.startsWith(PREFIX));
    Stream.of(others == null ? new File[0] : others)
        .map(File::toPath)
        .filter(other -> isAbandoned(other, own))
        .forEach(Folders::delete);
  }

  private static boolean isAbandoned(Path folder, Path own) {
    Path lock = folder.resolve(LOCK);
    try {
      if (!Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(own))
          || System.currentTimeMillis() - Files.getLastModifiedTime(lock).toMillis()
              < LEAST_AGE.toMillis()) {
        return false;
      }
      try (FileChannel file = FileChannel.open(lock, StandardOpenOption.WRITE)) {
        return file.tryLock() != null;
      }
    } catch (IOException notOurs) {
      return false;
    }
  }
}

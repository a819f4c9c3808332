package dev.kiln.device.client;

import dev.kiln.device.protocol.Folders;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * What must not outlive this process: first its workers, which could still write, then its
 * temporary files.
 *
 * <p>When shutdown hooks run, Eclipse has closed its class loaders, so a hook can only use those of
 * Kiln's classes that are already loaded.
 */
public final class ExitCleanup {
  private static final List<Runnable> STOPS = new CopyOnWriteArrayList<>();
  private static final Set<Path> PATHS = ConcurrentHashMap.newKeySet();

  /** Making the reference loads its class. */
  private static final Consumer<Path> DELETE = Folders::delete;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(ExitCleanup::run, "Kiln cleanup"));
  }

  private ExitCleanup() {}

  public static void stopAtExit(Runnable stop) {
    STOPS.add(stop);
  }

  public static void deleteAtExit(Path fileOrFolder) {
    PATHS.add(fileOrFolder);
  }

  /** For a path that its owner has deleted. */
  public static void forget(Path fileOrFolder) {
    PATHS.remove(fileOrFolder);
  }

  private static void run() {
    try {
      STOPS.forEach(Runnable::run);
    } finally {
      PATHS.forEach(DELETE);
    }
  }
}

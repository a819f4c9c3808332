package dev.kiln.build;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes a file whole or not at all. */
public final class AtomicFiles {
  /** Produces a file's bytes. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFiles() {}

  /**
   * A link is followed, and a device or a pipe is written to, since renaming would replace them.
   */
  public static void write(Path file, Content content) throws IOException {
    if (Files.isRegularFile(file)) {
      replace(file.toRealPath(), content);
    } else if (Files.exists(file)) {
      try (OutputStream out = Files.newOutputStream(file)) {
        content.writeTo(out);
      }
    } else {
      // A folder that is missing is named, and not the draft in it.
      replace(file.resolveSibling("").toRealPath().resolve(file.getFileName()), content);
    }
  }

  private static void replace(Path file, Content content) throws IOException {
    // Not createTempFile, whose files only their owner may read.
    Path draft = file.resolveSibling(".kiln-" + UUID.randomUUID() + ".tmp");
    try {
      try (OutputStream out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW)) {
        content.writeTo(out);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}

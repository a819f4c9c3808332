package dev.kiln.run.files;

import dev.kiln.run.data.Scratch;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Replaces a file all at once or not at all, by writing beside it and then renaming. */
public final class AtomicFile {
  /** Fills an empty file. */
  public interface Writer {
    void writeTo(Path temporary) throws IOException;
  }

  private final Path target;
  private final Path temporary;

  /** Makes the empty temporary file, which {@code scratch} deletes unless it is committed. */
  public AtomicFile(Path file, Scratch scratch) throws IOException {
    // A link stays a link, and what it points to is replaced.
    target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new FileSystemException(file.toString(), null, "it is not a plain file");
    } else if (Files.exists(target) && !Files.isWritable(target)) {
      throw new AccessDeniedException(file.toString());
    } else if (!Files.isDirectory(target.resolveSibling(""))) {
      Files.createDirectories(target.resolveSibling(""));
    }
    // Files.createTempFile would leave the result readable by its owner alone.
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    temporary = scratch.adopt(Files.createFile(target.resolveSibling(".kiln-" + unique + ".tmp")));
    PosixFileAttributeView permissions =
        Files.getFileAttributeView(temporary, PosixFileAttributeView.class);
    if (permissions != null && Files.exists(target)) {
      permissions.setPermissions(Files.getPosixFilePermissions(target));
    }
  }

  public static void write(Path file, Writer writer) throws IOException {
    try (Scratch scratch = new Scratch()) {
      AtomicFile atomic = new AtomicFile(file, scratch);
      writer.writeTo(atomic.temporary);
      atomic.commit();
    }
  }

  public Path temporary() {
    return temporary;
  }

  /** Puts the file in its place, and gives that place. */
  public Path commit() throws IOException {
    return Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
  }
}

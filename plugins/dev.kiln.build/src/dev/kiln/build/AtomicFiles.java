package dev.kiln.build;

import dev.kiln.device.client.ExitCleanup;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Writes a file whole or not at all, by writing beside it and then renaming. */
public final class AtomicFiles {
  /** Produces a file's bytes. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** A file's next contents. Unless it is committed, closing it or exiting deletes it. */
  public record Draft(Path path, Path target) implements AutoCloseable {
    /** Puts the file in its place, and gives that place. */
    public Path commit() throws IOException {
      return Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
      Files.deleteIfExists(path);
      ExitCleanup.forget(path);
    }
  }

  private AtomicFiles() {}

  /** A device or a pipe is written to, since renaming would replace it. */
  public static void write(Path file, Content content) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      writeInPlace(file, content);
      return;
    }
    try (Draft draft = draftOf(file)) {
      writeInPlace(draft.path(), content);
      draft.commit();
    }
  }

  /** An empty draft with the file's permissions. A link stays, and what it names is replaced. */
  public static Draft draftOf(Path file) throws IOException {
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      throw new FileSystemException(file.toString(), null, "it is not a plain file");
    } else if (exists && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    // A folder that is missing is named, and not the draft in it.
    Path target =
        exists
            ? file.toRealPath()
            : file.resolveSibling("").toRealPath().resolve(file.getFileName());
    // Not createTempFile, whose files only their owner may read.
    Path draft = target.resolveSibling(".kiln-" + UUID.randomUUID() + ".tmp");
    ExitCleanup.deleteAtExit(draft);
    PosixFileAttributeView permissions =
        Files.getFileAttributeView(Files.createFile(draft), PosixFileAttributeView.class);
    if (exists && permissions != null) {
      permissions.setPermissions(Files.getPosixFilePermissions(target));
    }
    return new Draft(draft, target);
  }

  private static void writeInPlace(Path file, Content content) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      content.writeTo(out);
    }
  }
}

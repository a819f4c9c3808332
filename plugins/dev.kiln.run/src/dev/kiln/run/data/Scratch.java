package dev.kiln.run.data;

import dev.kiln.device.client.ExitCleanup;
import dev.kiln.device.client.WorkerFolders;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Owns temporary files and mappings, until it is closed or the process ends. */
public final class Scratch implements AutoCloseable {
  private static final AtomicLong NAMES = new AtomicLong();

  /** This process's folder. If the process is killed, its lock goes, and the next one sweeps it. */
  private record Home(Path path, FileLock lock) {
    private static @Nullable Home made;

    static synchronized Path folder() throws IOException {
      // A cleaner of old temporary files may have taken it.
      if (made == null || !Files.isDirectory(made.path)) {
        Path path = WorkerFolders.create();
        ExitCleanup.deleteAtExit(path);
        made =
            new Home(
                path,
                new FileOutputStream(path.resolve(WorkerFolders.LOCK).toFile())
                    .getChannel()
                    .lock());
      }
      return made.path;
    }
  }

  private final List<Path> files = new ArrayList<>();
  private final List<MappedFile> mappings = new ArrayList<>();

  /** A new name in a private folder. */
  public synchronized Path newFile() throws IOException {
    return adopt(Home.folder().resolve(NAMES.incrementAndGet() + ".raw"));
  }

  /** Takes on a file elsewhere, which is deleted if it is still there at the end. */
  public synchronized Path adopt(Path file) {
    ExitCleanup.deleteAtExit(file);
    files.add(file);
    return file;
  }

  public synchronized MappedFile map(Path file, long offset) throws IOException {
    MappedFile mapping = new MappedFile(file, offset);
    mappings.add(mapping);
    return mapping;
  }

  /** After this, reading an array that lay here throws {@code CancellationException}. */
  @Override
  public synchronized void close() {
    mappings.forEach(MappedFile::release);
    mappings.clear();
    files.forEach(Scratch::giveSpaceBack);
    // Windows refuses to delete a file that is still mapped; it is tried again at the exit.
    for (Path file : files) {
      if (file.toFile().delete() || !Files.exists(file)) {
        ExitCleanup.forget(file);
      }
    }
    files.clear();
  }

  /** A deleted file keeps its space for as long as it is mapped, and Java 17 cannot unmap. */
  private static void giveSpaceBack(Path file) {
    boolean canShrinkMappedFiles =
        file.getFileSystem().supportedFileAttributeViews().contains("posix");
    if (canShrinkMappedFiles && Files.isWritable(file)) {
      try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "rw")) {
        open.setLength(0);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}

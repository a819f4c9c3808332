package dev.kiln.run.data;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Owns temporary files and mappings, until it is closed or the process ends. */
public final class Scratch implements AutoCloseable {
  private static final Set<Scratch> IN_USE = ConcurrentHashMap.newKeySet();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> IN_USE.forEach(Scratch::deleteFiles)));
  }

  private final List<Path> files = new ArrayList<>();
  private final List<MappedFile> mappings = new ArrayList<>();
  private @Nullable Path folder;

  /** A new name in a private folder. */
  public synchronized Path newFile() throws IOException {
    if (folder == null) {
      folder = Files.createTempDirectory("kiln-run-");
    }
    return adopt(folder.resolve(files.size() + ".raw"));
  }

  /** Takes on a file elsewhere, which is deleted if it is still there at the end. */
  public synchronized Path adopt(Path file) {
    IN_USE.add(this);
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
    deleteFiles();
  }

  private synchronized void deleteFiles() {
    if (folder != null) {
      files.add(folder);
    }
    // Windows refuses to delete a file that is still mapped.
    files.stream()
        .map(Path::toFile)
        .filter(file -> !file.delete() && file.exists())
        .toList()
        .forEach(file -> file.deleteOnExit());
    files.clear();
    folder = null;
    IN_USE.remove(this);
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

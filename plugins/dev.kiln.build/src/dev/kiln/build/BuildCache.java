package dev.kiln.build;

import dev.kiln.device.BuildResult;
import dev.kiln.device.Device;
import dev.kiln.device.KernelInfo;
import dev.kiln.device.ProgramCode;
import dev.kiln.device.protocol.Codec;
import dev.kiln.device.protocol.Digests;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * Results of builds on disk, a file for each. Files appear by renaming and carry gzip's checksum,
 * so processes can share the folder and a torn file is a miss. The least recently used go first.
 */
public final class BuildCache {
  public static final long DEFAULT_MAX_BYTES = 256L << 20;

  /** Part of every key, so that a new layout never reads an old file. */
  private static final String LAYOUT =
      List.of(BuildResult.Finished.class.getRecordComponents())
          + "/"
          + List.of(KernelInfo.class.getRecordComponents());

  /** Charged for even the smallest file, which bounds their number too. */
  private static final long MIN_FILE_BYTES = 32 << 10;

  private record Entry(File file, long used, long bytes) {}

  private final Path folder;
  private final long maxBytes;
  private final AtomicLong bytesUntilTrim = new AtomicLong();

  public BuildCache(Path folder, long maxBytes) {
    this.folder = folder;
    this.maxBytes = maxBytes;
  }

  /** The folder under which Kiln keeps all its caches. */
  public static Path userFolder() {
    String chosen = System.getenv("XDG_CACHE_HOME");
    Path caches =
        chosen == null || chosen.isEmpty()
            ? Path.of(System.getProperty("user.home"), ".cache")
            : Path.of(chosen);
    return caches.resolve("kiln");
  }

  static BuildCache ofUser() {
    return new BuildCache(userFolder().resolve("builds"), DEFAULT_MAX_BYTES);
  }

  static String keyOf(Device device, ProgramCode.Source code) {
    return Digests.of(code, LAYOUT, device.id(), device.version(), device.driverVersion());
  }

  Optional<BuildResult.Finished> read(String key) {
    Path file = folder.resolve(key);
    try (InputStream raw = Files.newInputStream(file);
        InputStream in = new GZIPInputStream(raw)) {
      // Reading to the end first verifies the checksum.
      BuildResult.Finished result = Codec.decode(BuildResult.Finished.class, in.readAllBytes());
      Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
      return Optional.of(result);
    } catch (IOException absentOrDamaged) {
      return Optional.empty();
    }
  }

  void write(String key, BuildResult.Finished result) {
    Path file = folder.resolve(key);
    try {
      Files.createDirectories(folder);
      AtomicFiles.write(
          file,
          raw -> {
            try (OutputStream out = new GZIPOutputStream(raw)) {
              out.write(Codec.encode(BuildResult.Finished.class, result));
            }
          });
    } catch (IOException fullOrReadOnly) {
      // The result is in hand; all that is lost is the time to build it again.
      return;
    }
    if (bytesUntilTrim.addAndGet(-charge(file.toFile())) < 0) {
      trim();
    }
  }

  /** Leaves an eighth of the room free, so that the folder is not listed at every write. */
  private synchronized void trim() {
    long slack = maxBytes / 8;
    List<Entry> newestFirst =
        Stream.ofNullable(folder.toFile().listFiles())
            .flatMap(Stream::of)
            .map(file -> new Entry(file, file.lastModified(), charge(file)))
            .sorted(Comparator.comparingLong(Entry::used).reversed())
            .toList();
    long total = 0;
    for (Entry entry : newestFirst) {
      total += entry.bytes();
      if (total > maxBytes - slack) {
        entry.file().delete();
      }
    }
    bytesUntilTrim.set(slack);
  }

  private static long charge(File file) {
    return Math.max(MIN_FILE_BYTES, file.length());
  }
}

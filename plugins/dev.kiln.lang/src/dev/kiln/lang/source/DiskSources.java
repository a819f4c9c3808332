package dev.kiln.lang.source;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Saved files, each read again only when its size, time or identity changes. */
final class DiskSources implements Sources {
  private static final int MOST_FILES = 256;

  /** A file this new could change again without changing its time. */
  private static final long SETTLING_MILLIS = 2_500;

  private record Stamp(FileTime modified, long size, @Nullable Object key) {}

  private record Saved(Stamp stamp, SoftReference<SourceFile> file) {}

  private final Map<Path, Saved> recent = new LinkedHashMap<>(16, 0.75f, true);

  @Override
  public SourceFile read(Path path) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
    if (!attributes.isRegularFile()) {
      throw new FileSystemException(path.toString(), null, "it is not a regular file");
    }
    if (attributes.size() > InputLimits.FILE_BYTES) {
      String reason = "it is larger than the limit of " + (InputLimits.FILE_BYTES >> 20) + " MiB";
      throw new FileSystemException(path.toString(), null, reason);
    }
    Stamp stamp = new Stamp(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey());
    SourceFile file = recall(path, stamp);
    if (file == null) {
      boolean settled = System.currentTimeMillis() - stamp.modified.toMillis() > SETTLING_MILLIS;
      file = new SourceFile(path, new String(Files.readAllBytes(path), StandardCharsets.UTF_8));
      if (settled) {
        remember(path, new Saved(stamp, new SoftReference<>(file)));
      }
    }
    return file;
  }

  private synchronized @Nullable SourceFile recall(Path path, Stamp stamp) {
    Saved saved = recent.get(path);
    return saved != null && saved.stamp.equals(stamp) ? saved.file.get() : null;
  }

  private synchronized void remember(Path path, Saved saved) {
    recent.put(path, saved);
    if (recent.size() > MOST_FILES) {
      recent.remove(recent.keySet().iterator().next());
    }
  }
}

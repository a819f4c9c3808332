package dev.kiln.device.remote;

import dev.kiln.device.plan.FilePosition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** A range of one version of a file. */
record Upload(FilePosition start, long bytes, FileTime modified, @Nullable Object inode) {
  static Upload of(FilePosition start, long bytes) throws IOException {
    BasicFileAttributes file = Files.readAttributes(start.file(), BasicFileAttributes.class);
    return new Upload(start, bytes, file.lastModifiedTime(), file.fileKey());
  }
}

package dev.kiln.device.protocol;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Removes temporary folders. */
public final class Folders {
  private Folders() {}

  /** Deletes what it can, and follows no link. */
  public static void delete(Path path) {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      File[] children = path.toFile().listFiles();
      for (File child : children == null ? new File[0] : children) {
        delete(child.toPath());
      }
    }
    path.toFile().delete();
  }
}

package dev.kiln.lang.source;

import java.io.IOException;
import java.nio.file.Path;

/** Where all text comes from, so that unsaved buffers count. Paths are absolute and normalised. */
public interface Sources {
  /**
   * The file's present text.
   *
   * @throws java.nio.file.NoSuchFileException if there is no such file
   */
  SourceFile read(Path path) throws IOException;

  /** The saved files. Keep the result: it does not read a file again that has not changed. */
  static Sources disk() {
    return new DiskSources();
  }
}

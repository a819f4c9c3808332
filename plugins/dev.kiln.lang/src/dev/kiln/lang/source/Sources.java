package dev.kiln.lang.source;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where all text comes from, so that unsaved buffers count. Paths are absolute and normalised. */
public interface Sources {
  /**
   * The file's present text.
   *
   * @throws java.nio.file.NoSuchFileException if there is no such file
   */
  SourceFile read(Path path) throws IOException;

  /** The saved files. */
  static Sources disk() {
    return path ->
        new SourceFile(path, new String(Files.readAllBytes(path), StandardCharsets.UTF_8));
  }
}

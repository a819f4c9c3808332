package dev.kiln.workspace.builder;

import dev.kiln.lang.source.Fingerprints;
import dev.kiln.lang.source.Sources;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Tells whether a saved file has changed. The time notices text that was changed and changed back,
 * and the text notices two changes within one tick of the clock.
 */
record FileVersion(long modified, long text) {
  static FileVersion of(Path file, Sources saved) {
    long modified = file.toFile().lastModified();
    try {
      return new FileVersion(modified, Fingerprints.of(0, saved.read(file).text()));
    } catch (IOException unreadable) {
      return new FileVersion(modified, 0);
    }
  }
}

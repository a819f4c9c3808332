package dev.kiln.lang.preprocessor;

import dev.kiln.lang.source.InputLimits;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.targets.Target;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The chunks of recently read files, and through them their trees. When they outgrow their share of
 * the heap, the files that have waited longest for another use are dropped.
 */
public final class ChunkCache {
  private static final long MOST_TOKENS = Math.min(4_000_000, InputLimits.PROGRAM_TOKENS * 2L / 3);

  /** Targets are compared by identity, which is quick; the front end shares equal ones. */
  private record Key(Target target, Path path) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Key key && key.target == target && key.path.equals(path);
    }

    @Override
    public int hashCode() {
      return path.hashCode();
    }
  }

  private final Map<Key, FileChunks> files = new LinkedHashMap<>(64, 0.75f, true);

  private long addedSinceTrim;

  /** Drops what is known of a file. */
  public synchronized void forget(Path path) {
    files.keySet().removeIf(key -> key.path.equals(path));
  }

  /** Roughly how many tokens are held. */
  private long weight() {
    long weight = 0;
    for (FileChunks file : files.values()) {
      weight += file.weight();
    }
    return weight;
  }

  synchronized FileChunks of(Target target, SourceFile file) {
    Key key = new Key(target, file.path());
    FileChunks known = files.get(key);
    if (known == null || !known.text.equals(file.text())) {
      known = known == null ? new FileChunks(file.text()) : known.editedTo(file.text());
      files.put(key, known);
    }
    return known;
  }

  /** Makes room, but keeps the files of the program just read, however large it is. */
  synchronized void trim(long added, int filesJustRead) {
    addedSinceTrim += added;
    if (addedSinceTrim < MOST_TOKENS / 32) {
      return;
    }
    addedSinceTrim = 0;
    long excess = weight() - MOST_TOKENS;
    Iterator<Map.Entry<Key, FileChunks>> eldest = files.entrySet().iterator();
    for (int left = files.size(); excess > 0 && left > filesJustRead; left--) {
      excess -= eldest.next().getValue().weight();
      eldest.remove();
    }
  }
}

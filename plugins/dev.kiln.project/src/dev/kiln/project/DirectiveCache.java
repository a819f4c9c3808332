package dev.kiln.project;

import dev.kiln.lang.source.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Scans a saved file once per change. The files last asked about are read every time, since they
 * are the ones that may be open with unsaved edits.
 */
final class DirectiveCache {
  private static final int OPEN_FILES = 32;

  private record Scan(FileTime modified, long size, Directives directives) {}

  private final Sources sources;
  private final Map<Path, Scan> scans = new ConcurrentHashMap<>();
  private final Set<Path> open = new LinkedHashSet<>();
  private volatile Map.@Nullable Entry<String, Directives> lastOpenScan;

  DirectiveCache(Sources sources) {
    this.sources = sources;
  }

  synchronized void markOpen(Path file) {
    open.remove(file);
    open.add(file);
    scans.remove(file);
    if (open.size() > OPEN_FILES) {
      open.remove(open.iterator().next());
    }
  }

  /** The file's directives, or null if it is not a file that can be read. */
  @Nullable Directives of(Path file) {
    try {
      if (isOpen(file)) {
        return ofText(sources.read(file).text());
      }
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      if (!now.isRegularFile()) {
        return null;
      }
      Scan scan = scans.get(file);
      if (scan == null
          || scan.size != now.size()
          || !scan.modified.equals(now.lastModifiedTime())) {
        Directives directives = Directives.scan(sources.read(file).text());
        scan = new Scan(now.lastModifiedTime(), now.size(), directives);
        scans.put(file, scan);
      }
      return scan.directives;
    } catch (IOException e) {
      // The front end reports why, at the #include.
      scans.remove(file);
      return null;
    }
  }

  /** A search asks about the edited file several times. */
  private Directives ofText(String text) {
    Map.Entry<String, Directives> scan = lastOpenScan;
    if (scan == null || !scan.getKey().equals(text)) {
      scan = Map.entry(text, Directives.scan(text));
      lastOpenScan = scan;
    }
    return scan.getValue();
  }

  private synchronized boolean isOpen(Path file) {
    return open.contains(file);
  }
}

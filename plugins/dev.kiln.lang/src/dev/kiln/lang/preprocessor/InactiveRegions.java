package dev.kiln.lang.preprocessor;

import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds the lines of a file that conditionals left out each time that it was read. */
final class InactiveRegions {
  private InactiveRegions() {}

  static List<Span> of(SourceFile file, List<PlacedChunk> chunks) {
    Map<Integer, Integer> changes = new TreeMap<>();
    int readings = 0;
    for (PlacedChunk placed : chunks) {
      readings += placed.file() == file && placed.offset() == 0 ? 1 : 0;
      for (Chunk.Inclusion inclusion : placed.chunk().premises().inclusions()) {
        SourceFile included = inclusion.isProbe() ? null : inclusion.result().file();
        readings += included != null && included.path().equals(file.path()) ? 1 : 0;
      }
      for (Chunk.Skipped skipped : placed.chunk().skipped()) {
        if (placed.fileOf(skipped.region()) == file) {
          Span lines = wholeLines(placed.span(skipped.region(), skipped.start(), skipped.end()));
          changes.merge(lines.start(), 1, Integer::sum);
          changes.merge(lines.end(), -1, Integer::sum);
        }
      }
    }
    List<Span> regions = new ArrayList<>();
    int skips = 0;
    int start = 0;
    for (Map.Entry<Integer, Integer> change : changes.entrySet()) {
      if (skips >= Math.max(1, readings)) {
        regions.add(file.span(start, change.getKey()));
      }
      skips += change.getValue();
      start = change.getKey();
    }
    return regions;
  }

  /** Leaves out the ends of the lines that hold the directives. */
  private static Span wholeLines(Span skipped) {
    SourceFile file = skipped.file();
    int length = file.text().length();
    int start = skipped.line() < file.lineCount() ? file.lineStart(skipped.line() + 1) : length;
    int end = skipped.end() == length ? length : file.lineStart(file.lineOf(skipped.end()));
    return file.span(start, Math.max(start, end));
  }
}

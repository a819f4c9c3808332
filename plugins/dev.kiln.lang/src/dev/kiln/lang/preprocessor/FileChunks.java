package dev.kiln.lang.preprocessor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The chunks known for one version of a file, by the offset at which they start. */
final class FileChunks {
  private static final int MOST_VARIANTS = 6;
  private static final int BLOCK = 2048;

  /** How far past a token's end the lexer may look. */
  private static final int LOOKAHEAD = 8;

  private static final Chunk[] NONE = {};

  final String text;

  /** Those of the version before, in order. They are arrays so that an edit can shift them fast. */
  private int[] inheritedOffsets = {};

  private Chunk[][] inherited = {};
  private int inheritedCount;

  /** Those made for this version, which hide inherited ones. */
  private final Map<Integer, Chunk[]> added = new ConcurrentHashMap<>();

  private int longest;
  private long weight;

  FileChunks(String text) {
    this.text = text;
  }

  /** The chunks that the text at an offset gave in different states, the newest first. */
  Chunk[] at(int offset) {
    Chunk[] variants = added.get(offset);
    if (variants != null) {
      return variants;
    }
    int index = Arrays.binarySearch(inheritedOffsets, 0, inheritedCount, offset);
    return index < 0 ? NONE : inherited[index];
  }

  /**
   * Keeps a new chunk, unless another thread has made the same one since {@code seen} were looked
   * at. Then that one is returned, so that the threads go on to share its trees.
   */
  synchronized Chunk share(int offset, Chunk chunk, Chunk[] seen, Usage.Run run) {
    Chunk[] old = at(offset);
    if (old != seen && old.length > 0 && old[0].premises().areSameAs(chunk.premises())) {
      return old[0];
    }
    List<Chunk> kept = new ArrayList<>(List.of(chunk));
    for (Chunk variant : old) {
      if (kept.size() < MOST_VARIANTS && !variant.usage().isOutdatedFor(run)) {
        kept.add(variant);
      }
    }
    Chunk[] variants = kept.toArray(NONE);
    added.put(offset, variants);
    longest = Math.max(longest, chunk.length());
    weight += weightOf(variants) - weightOf(old);
    return chunk;
  }

  /** Roughly the memory that is held, in tokens. */
  synchronized long weight() {
    return weight + text.length() / 64 + 16;
  }

  /** The next version, which inherits the chunks that lie before or after all that changed. */
  synchronized FileChunks editedTo(String newText) {
    int prefix = commonLength(newText, Math.min(text.length(), newText.length()), true);
    int suffix = commonLength(newText, Math.min(text.length(), newText.length()) - prefix, false);
    int shift = newText.length() - text.length();
    int[] fresh = added.keySet().stream().mapToInt(Integer::intValue).sorted().toArray();
    FileChunks next = new FileChunks(newText);
    next.inheritedOffsets = new int[inheritedCount + fresh.length];
    next.inherited = new Chunk[inheritedCount + fresh.length][];
    next.longest = longest;
    next.weight = weight;
    for (int old = 0, young = 0; old < inheritedCount || young < fresh.length; ) {
      boolean isFresh =
          young < fresh.length && (old == inheritedCount || fresh[young] <= inheritedOffsets[old]);
      int offset = isFresh ? fresh[young++] : inheritedOffsets[old];
      Chunk[] variants = isFresh ? at(offset) : inherited[old];
      old += old < inheritedCount && inheritedOffsets[old] == offset ? 1 : 0;
      // Only a file's first chunk starts at the start of a line.
      if (offset >= text.length() - suffix && (offset == 0) == (offset + shift == 0)) {
        next.inherit(offset + shift, variants);
      } else if (offset + longest <= prefix - LOOKAHEAD) {
        next.inherit(offset, variants);
      } else {
        Chunk[] untouched = endingWithin(variants, prefix - offset - LOOKAHEAD);
        next.inherit(offset, untouched);
        next.weight -= weightOf(variants) - weightOf(untouched);
      }
    }
    return next;
  }

  private void inherit(int offset, Chunk[] variants) {
    if (variants.length > 0) {
      inheritedOffsets[inheritedCount] = offset;
      inherited[inheritedCount++] = variants;
    }
  }

  private static Chunk[] endingWithin(Chunk[] variants, int length) {
    for (Chunk variant : variants) {
      if (variant.length() > length) {
        return Arrays.stream(variants).filter(c -> c.length() <= length).toArray(Chunk[]::new);
      }
    }
    return variants;
  }

  /** Whole blocks are compared first, since only {@code equals} is vectorised. */
  private int commonLength(String other, int most, boolean atStart) {
    int length = 0;
    for (int step = BLOCK; step > 0; step /= 2) {
      while (length + step <= most
          && part(text, length, step, atStart).equals(part(other, length, step, atStart))) {
        length += step;
      }
    }
    return length;
  }

  private static String part(String whole, int distance, int length, boolean fromStart) {
    int start = fromStart ? distance : whole.length() - distance - length;
    return whole.substring(start, start + length);
  }

  private static long weightOf(Chunk[] variants) {
    long sum = 0;
    for (Chunk variant : variants) {
      sum += variant.weight();
    }
    return sum;
  }
}

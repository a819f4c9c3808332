package dev.kiln.lang.preprocessor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The chunks known for one version of a file, by the offset at which they start. */
final class FileChunks {
  private static final int MOST_VARIANTS = 6;
  private static final int BLOCK = 2048;

  /** How far past a token's end the lexer may look. */
  private static final int LOOKAHEAD = 8;

  private static final Chunk[] NONE = {};

  /** What ends by {@code start} stays, and what starts from {@code end} on moves. */
  private record Edit(int start, int end, int shift) {
    boolean moves(int offset) {
      // Only a file's first chunk starts at the start of a line.
      return offset >= end && (offset == 0) == (offset + shift == 0);
    }
  }

  final String text;

  /** Those of the version before, in order. They are arrays so that an edit can shift them fast. */
  private int[] inheritedOffsets = {};

  private Chunk[][] inherited = {};
  private int inheritedCount;

  /** Those made for this version, which hide inherited ones. */
  private final Map<Integer, Chunk[]> added = new ConcurrentHashMap<>();

  private final Map<Integer, Stretch> stretches = new ConcurrentHashMap<>();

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

  @Nullable Stretch stretchAt(int offset) {
    return stretches.get(offset);
  }

  /** Keeps a stretch in the place of those that start within it. */
  void keep(int offset, Stretch stretch) {
    for (int i = 1; i < stretch.chunks.length; i++) {
      stretches.remove(offset + stretch.offsets[i]);
    }
    stretches.put(offset, stretch);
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
    Edit edit = new Edit(prefix - LOOKAHEAD, text.length() - suffix, shift);
    FileChunks next = new FileChunks(newText);
    next.inheritChunks(this, edit);
    stretches.forEach(
        (offset, stretch) -> {
          if (edit.moves(offset)) {
            next.stretches.put(offset + edit.shift, stretch);
          } else if (offset + stretch.length() <= edit.start) {
            next.stretches.put(offset, stretch);
          }
        });
    return next;
  }

  private void inheritChunks(FileChunks old, Edit edit) {
    int[] fresh = old.added.keySet().stream().mapToInt(Integer::intValue).sorted().toArray();
    inheritedOffsets = new int[old.inheritedCount + fresh.length];
    inherited = new Chunk[inheritedOffsets.length][];
    longest = old.longest;
    weight = old.weight;
    for (int i = 0, k = 0; i < old.inheritedCount || k < fresh.length; ) {
      int older = i < old.inheritedCount ? old.inheritedOffsets[i] : Integer.MAX_VALUE;
      boolean isFresh = k < fresh.length && fresh[k] <= older;
      int offset = isFresh ? fresh[k++] : older;
      Chunk[] variants = isFresh ? old.at(offset) : old.inherited[i];
      i += offset == older ? 1 : 0;
      if (edit.moves(offset)) {
        inherit(offset + edit.shift, variants);
      } else if (offset + longest <= edit.start) {
        inherit(offset, variants);
      } else {
        Chunk[] untouched = endingWithin(variants, edit.start - offset);
        weight -= weightOf(variants) - weightOf(untouched);
        if (untouched.length > 0) {
          inherit(offset, untouched);
        }
      }
    }
  }

  private void inherit(int offset, Chunk[] variants) {
    inheritedOffsets[inheritedCount] = offset;
    inherited[inheritedCount++] = variants;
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

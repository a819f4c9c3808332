package dev.kiln.lang.preprocessor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** The chunks known for one version of a file, by the offset at which they start. */
final class FileChunks {
  private static final int MOST_VARIANTS = 6;
  private static final int BLOCK = 2048;

  /** How far past a token's end the lexer may look. */
  private static final int LOOKAHEAD = 8;

  private static final Chunk[] NONE = {};

  final String text;
  private final Map<Integer, Chunk[]> byOffset;
  private final AtomicLong weight = new AtomicLong();

  FileChunks(String text, int expectedChunks) {
    this.text = text;
    this.byOffset = new ConcurrentHashMap<>(expectedChunks);
    weight.set(text.length() / 64 + 16);
  }

  /** The chunks that the text at an offset gave in different states, the newest first. */
  Chunk[] at(int offset) {
    return byOffset.getOrDefault(offset, NONE);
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
    byOffset.put(offset, variants);
    weight.addAndGet(weightOf(variants) - weightOf(old));
    return chunk;
  }

  /** Roughly the memory that is held, in tokens. */
  long weight() {
    return weight.get();
  }

  /** The next version, which inherits the chunks that lie before or after all that changed. */
  FileChunks editedTo(String newText) {
    int prefix = commonLength(newText, Math.min(text.length(), newText.length()), true);
    int suffix = commonLength(newText, Math.min(text.length(), newText.length()) - prefix, false);
    int shift = newText.length() - text.length();
    FileChunks next = new FileChunks(newText, byOffset.size());
    byOffset.forEach(
        (offset, variants) -> {
          // Only a file's first chunk starts at the start of a line.
          if (offset >= text.length() - suffix && (offset == 0) == (offset + shift == 0)) {
            next.inherit(offset + shift, variants);
          } else if (offset < prefix) {
            next.inherit(offset, endingWithin(variants, prefix - offset - LOOKAHEAD));
          }
        });
    return next;
  }

  private void inherit(int offset, Chunk[] variants) {
    if (variants.length > 0 && byOffset.putIfAbsent(offset, variants) == null) {
      weight.addAndGet(weightOf(variants));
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

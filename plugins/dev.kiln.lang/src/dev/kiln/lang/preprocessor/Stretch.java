package dev.kiln.lang.preprocessor;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chunks that follow one another in a file and only yield declarations and macros. While it meets
 * the macros that it met before, it is replayed as a whole, without a look at any of them: that
 * look, at memory that is seldom in the processor's cache, is most of what an edit of a long file
 * would cost.
 */
final class Stretch {
  private static final int FEWEST_CHUNKS = 4;
  private static final int MOST_CHUNKS = 128;

  /** Gathers chunks as they are met. */
  static final class Builder {
    private final List<PlacedChunk> placed = new ArrayList<>();
    private @Nullable FileChunks file;
    private long fingerprint;

    /** Takes the chunk that comes next, and the fingerprint of the macros that it met. */
    void add(PlacedChunk chunk, boolean isReusable, FileChunks owner, long fingerprintBefore) {
      if (!isReusable || !chunk.chunk().isPlain()) {
        finish();
        return;
      }
      if (placed.isEmpty()) {
        file = owner;
        fingerprint = fingerprintBefore;
      }
      placed.add(chunk);
      if (placed.size() == MOST_CHUNKS) {
        finish();
      }
    }

    void finish() {
      if (file != null && placed.size() >= FEWEST_CHUNKS) {
        file.keep(placed.get(0).offset(), new Stretch(placed, fingerprint));
      }
      placed.clear();
    }
  }

  final Chunk[] chunks;

  /** Of each chunk and of the end, from the first chunk's start. */
  final int[] offsets;

  /** The one declaration of each chunk; null if it has none. */
  final @Nullable Tokens[] declarations;

  /** The chunks that define or undefine macros. */
  final BitSet defining = new BitSet();

  private final String[] names;
  private final @Nullable Macro[] macros;
  private final long fingerprint;
  private final Chunk.Premises first;
  private final String conditionsAfter;
  private long work;
  private long weight;

  private Stretch(List<PlacedChunk> placed, long fingerprint) {
    this.fingerprint = fingerprint;
    chunks = new Chunk[placed.size()];
    offsets = new int[chunks.length + 1];
    declarations = new Tokens[chunks.length];
    List<Chunk.Definition> definitions = new ArrayList<>();
    for (int i = 0; i < chunks.length; i++) {
      Chunk chunk = placed.get(i).chunk();
      chunks[i] = chunk;
      offsets[i + 1] = offsets[i] + chunk.length();
      declarations[i] = chunk.declarations().isEmpty() ? null : chunk.declarations().get(0);
      defining.set(i, !chunk.definitions().isEmpty());
      definitions.addAll(chunk.definitions());
      work += chunk.work();
      weight += chunk.weight();
    }
    names = new String[definitions.size()];
    macros = new Macro[names.length];
    for (int i = 0; i < names.length; i++) {
      names[i] = definitions.get(i).name().text;
      macros[i] = definitions.get(i).macro();
    }
    first = chunks[0].premises();
    conditionsAfter = chunks[chunks.length - 1].conditionsAfter();
  }

  int length() {
    return offsets[chunks.length];
  }

  boolean appliesTo(State state) {
    return fingerprint == state.fingerprint
        && first.conditions().equals(state.input().conditions)
        && first.mode().equals(state.mode)
        && state.hasRoomFor(work, weight);
  }

  void replay(State state) {
    state.skip(length(), conditionsAfter, work, weight);
    for (int i = 0; i < names.length; i++) {
      state.define(names[i], macros[i]);
    }
  }
}

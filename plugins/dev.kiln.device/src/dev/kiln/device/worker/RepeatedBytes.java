package dev.kiln.device.worker;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Fills chunks with an endless repetition of a pattern. */
final class RepeatedBytes implements Transfers.Chunks {
  private static final int TILE_BYTES = 1 << 16;

  /** Whole patterns, enough of them to be copied quickly. */
  private final byte[] tile;

  RepeatedBytes(byte[] pattern, long totalBytes) {
    int copies = (int) Math.max(1, Math.min(TILE_BYTES, totalBytes) / pattern.length);
    tile = Arrays.copyOf(pattern, copies * pattern.length);
    for (int filled = pattern.length; filled < tile.length; filled *= 2) {
      System.arraycopy(tile, 0, tile, filled, Math.min(filled, tile.length - filled));
    }
  }

  @Override
  public void handle(ByteBuffer chunk, long position) {
    for (int start = (int) (position % tile.length); chunk.hasRemaining(); start = 0) {
      chunk.put(tile, start, Math.min(tile.length - start, chunk.remaining()));
    }
  }
}

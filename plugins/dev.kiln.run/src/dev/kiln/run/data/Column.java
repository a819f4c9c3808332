package dev.kiln.run.data;

import java.nio.ByteBuffer;

/**
 * One number within an element: a lane, a field or a channel.
 *
 * @param name such as {@code pos.x}; empty if the element is this number alone
 * @param offset in bytes from the element's start
 * @param levels for a normalised image's channel, the stored value that means 1.0; otherwise 0
 * @param shift for a channel that shares its word with others, its lowest bit; otherwise {@link
 *     #WHOLE}
 */
public record Column(String name, int offset, Scalar scalar, int levels, int shift) {
  public static final int WHOLE = -1;

  public boolean isNormalised() {
    return levels > 0;
  }

  /** Reads this column of the element that starts at {@code element}. */
  long read(ByteBuffer bytes, int element) {
    long word = readWord(bytes, element + offset, scalar);
    return shift == WHOLE ? word : (word >>> shift) & levels;
  }

  static long readWord(ByteBuffer bytes, int at, Scalar scalar) {
    return scalar.wrap(
        switch (scalar.bytes()) {
          case 1 -> bytes.get(at);
          case 2 -> bytes.getShort(at);
          case 4 -> bytes.getInt(at);
          default -> bytes.getLong(at);
        });
  }

  /** This column as part of a member called {@code member}. */
  Column within(String member, int memberOffset) {
    return new Column(join(member, name), memberOffset + offset, scalar, levels, shift);
  }

  /** Joins two parts of a name such as {@code p[3].pos.x}; either may be empty. */
  public static String join(String outer, String inner) {
    boolean needsDot = !outer.isEmpty() && !inner.isEmpty() && !inner.startsWith("[");
    return outer + (needsDot ? "." : "") + inner;
  }
}

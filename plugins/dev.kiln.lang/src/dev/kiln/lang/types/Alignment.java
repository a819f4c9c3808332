package dev.kiln.lang.types;

/**
 * What attributes and {@code #pragma pack} ask of a record or a field, in bytes.
 *
 * @param aligned the least alignment; 0 if not given
 * @param fieldLimit the most that a record's fields are aligned to; 0 if there is no limit
 */
public record Alignment(int aligned, boolean packed, int fieldLimit) {
  public static final Alignment NATURAL = new Alignment(0, false);

  public Alignment(int aligned, boolean packed) {
    this(aligned, packed, 0);
  }

  public Alignment limitedTo(int limit) {
    return new Alignment(aligned, packed, limit);
  }
}

package dev.kiln.device.plan;

/** What a memory object holds at the start of a run. */
public sealed interface Contents {

  /**
   * No data: {@link #PATTERN} throughout. On Oclgrind it stays unwritten, so that reads of it are
   * reported.
   */
  record Poison() implements Contents {
    /** Each 16 bits. It reads as NaN in half, float and double alike. */
    public static final short PATTERN = (short) 0xFFFA;
  }

  /** These bytes, repeated to the end: one element for a fill, or all of a small buffer. */
  record Repeated(byte[] pattern) implements Contents {}

  /** Bulk data, which a local worker reads in place. */
  record FromFile(FilePosition start) implements Contents {}
}

package dev.kiln.device.protocol;

import java.nio.charset.StandardCharsets;

/**
 * What a worker writes to its standard output and error, among the driver's text, so that the
 * client can tell one request's text from the next and knows when it has read all of it.
 */
public enum OutputMark {
  BEGIN,
  END;

  /** Not valid UTF-8, and its first byte occurs only once. The mark's ordinal follows. */
  public static final String PREFIX = "\u00ffkiln\u00fe";

  public byte[] bytes() {
    return (PREFIX + (char) ordinal()).getBytes(StandardCharsets.ISO_8859_1);
  }
}

package dev.kiln.lang.types;

import java.util.Locale;

/** The access qualifier of an image or a pipe. */
public enum Access {
  READ_ONLY,
  WRITE_ONLY,
  READ_WRITE;

  public String spelling() {
    return name().toLowerCase(Locale.ROOT);
  }
}

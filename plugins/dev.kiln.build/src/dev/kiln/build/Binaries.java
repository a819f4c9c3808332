package dev.kiln.build;

import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Tells a binary that people can read, such as NVIDIA's PTX, from one that they cannot. */
public final class Binaries {
  private Binaries() {}

  public static Optional<String> asText(byte[] binary) {
    String text = new String(binary, StandardCharsets.UTF_8).replaceFirst("\\x00+\\z", "");
    boolean isText =
        text.chars().noneMatch(c -> c == 0xFFFD || (c < ' ' && !Character.isWhitespace(c)));
    return isText && !text.isEmpty() ? Optional.of(text) : Optional.empty();
  }
}

package dev.kiln.device.protocol;

import dev.kiln.device.ProgramCode;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Short names for contents. */
public final class Digests {
  private Digests() {}

  public static String of(ProgramCode program) {
    try {
      byte[] digest =
          MessageDigest.getInstance("SHA-256").digest(Codec.encode(ProgramCode.class, program));
      return HexFormat.of().formatHex(digest, 0, 12);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256", e);
    }
  }
}

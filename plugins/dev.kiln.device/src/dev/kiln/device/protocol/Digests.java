package dev.kiln.device.protocol;

import dev.kiln.device.ProgramCode;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Short names for contents. */
public final class Digests {
  private Digests() {}

  /** Of a program, and of whatever else its build depends on. */
  public static String of(ProgramCode program, String... context) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      digest.update(Codec.encode(ProgramCode.class, program));
      for (String part : context) {
        digest.update(Codec.encode(String.class, part));
      }
      return HexFormat.of().formatHex(digest.digest(), 0, 12);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256", e);
    }
  }
}

package dev.kiln.device.protocol;

import dev.kiln.device.ProgramCode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** Short names for contents. */
public final class Digests {
  private Digests() {}

  /** Tells versions of a file apart, which its date and size do not: tools preserve dates. */
  public static long checksumOf(Path file) throws IOException {
    try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
      in.transferTo(OutputStream.nullOutputStream());
      return in.getChecksum().getValue();
    }
  }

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

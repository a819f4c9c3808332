package dev.kiln.device.remote;

import dev.kiln.device.plan.FilePosition;
import dev.kiln.device.protocol.Digests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;

/** A range of one version of a file. */
record Upload(FilePosition start, long bytes, FileTime modified, long checksum) {
  static Upload of(FilePosition start, long bytes) throws IOException {
    return new Upload(
        start, bytes, Files.getLastModifiedTime(start.file()), Digests.checksumOf(start.file()));
  }
}

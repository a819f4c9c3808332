package dev.kiln.cli;

import java.io.BufferedWriter;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * Where a command runs. Text goes out as UTF-8 whatever the locale.
 *
 * @param out buffered; flush it to show progress
 * @param outBytes the stream under {@code out}
 */
public record Terminal(
    Path workingFolder, InputStream in, OutputStream outBytes, PrintWriter out, PrintWriter err) {

  public static Terminal of(
      Path workingFolder, InputStream in, OutputStream out, OutputStream err) {
    return new Terminal(
        workingFolder.toAbsolutePath().normalize(), in, out, writer(out, false), writer(err, true));
  }

  /** The absolute, normalised form of a path that the user typed. */
  public Path resolve(Path typed) {
    return workingFolder.resolve(typed).normalize();
  }

  /** A path as it is printed: relative if it is under the working folder. */
  public String display(Path path) {
    return (path.startsWith(workingFolder) ? workingFolder.relativize(path) : path).toString();
  }

  private static PrintWriter writer(OutputStream stream, boolean flushEachLine) {
    return new PrintWriter(
        new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8)), flushEachLine);
  }
}

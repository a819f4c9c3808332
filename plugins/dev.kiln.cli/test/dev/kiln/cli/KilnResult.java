package dev.kiln.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** What a command line printed and returned, when run in this process. */
record KilnResult(int status, String out, String err) {
  static KilnResult of(Path workingFolder, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal = Terminal.of(workingFolder, InputStream.nullInputStream(), out, err);
    ExitStatus status = Kiln.run(terminal, List.of(arguments));
    return new KilnResult(status.code(), out.toString(UTF_8), err.toString(UTF_8));
  }
}

package dev.kiln.lang;

import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** Edits a sample over and over, so that the JVM has compiled the stages before a user types. */
final class WarmUp {
  private static final int EDITS = 300;
  private static final List<String> TYPED = List.of("unknown%d;", "(void)%d;", "dt = %d", "f(%d, ");
  private static final Path PATH = Path.of("warm-up.cl").toAbsolutePath();

  private final String sample = sample();
  private SourceFile file = new SourceFile(PATH, sample);

  private WarmUp() {}

  static void run(Cancellation cancellation) {
    new WarmUp().edit(cancellation);
  }

  static String sample() {
    try (InputStream bytes = WarmUp.class.getResourceAsStream("warm-up.cl")) {
      return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void edit(Cancellation cancellation) {
    Frontend frontend = new Frontend(path -> file);
    for (int turn = 0; turn < EDITS && !cancellation.isCancelled(); turn++) {
      String typed = TYPED.get(turn % TYPED.size()).formatted(turn);
      file = new SourceFile(PATH, sample.replace("/* EDIT */", typed));
      if (turn % 10 == 0) {
        frontend.forget(PATH);
      }
      frontend.analyze(Program.of(PATH));
    }
  }
}

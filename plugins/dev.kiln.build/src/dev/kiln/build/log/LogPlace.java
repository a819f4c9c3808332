package dev.kiln.build.log;

import org.jspecify.annotations.Nullable;

/**
 * A position as a driver words it.
 *
 * @param file whatever the driver calls the file: a path, a number, or nothing at all
 * @param column in bytes from 1, or 0 if the log gives none
 */
record LogPlace(String file, int line, int column, @Nullable Echo echo) {
  /**
   * The source line that the log repeats.
   *
   * @param caret the index in {@code text} that the log points at
   */
  record Echo(String text, int caret) {}

  static LogPlace of(String file, String line, @Nullable String column) {
    return new LogPlace(
        file, Integer.parseInt(line), column == null ? 0 : Integer.parseInt(column), null);
  }

  LogPlace withEcho(@Nullable Echo echo) {
    return new LogPlace(file, line, column, echo);
  }
}

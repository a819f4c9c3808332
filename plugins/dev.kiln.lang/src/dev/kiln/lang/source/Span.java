package dev.kiln.lang.source;

import java.nio.file.Path;

/** The characters from {@code start} up to {@code end} in one version of a file. */
public record Span(SourceFile file, int start, int end) {
  public Path path() {
    return file.path();
  }

  public int line() {
    return file.lineOf(start);
  }

  public int column() {
    return file.columnOf(start);
  }

  public int length() {
    return end - start;
  }

  public String text() {
    return file.text().substring(start, end);
  }
}

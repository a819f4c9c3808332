package dev.kiln.assist.names;

import dev.kiln.lang.source.Span;
import java.nio.file.Path;

/** An offset in a file, whichever analysis read the file. */
public record Place(Path path, int offset) implements Comparable<Place> {
  public static Place of(Span span) {
    return new Place(span.path(), span.start());
  }

  public boolean isIn(Span span) {
    return path.equals(span.path()) && span.start() <= offset && offset <= span.end();
  }

  @Override
  public int compareTo(Place other) {
    int byPath = path.compareTo(other.path);
    return byPath != 0 ? byPath : Integer.compare(offset, other.offset);
  }
}

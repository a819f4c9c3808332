package dev.kiln.lang.preprocessor;

import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/** Orders places as the compiler meets them, with each file where it is first included. */
final class SourceOrder implements Comparator<Span> {
  private static final int[] UNKNOWN = {Integer.MAX_VALUE};

  /** For each file: the number of its source, then the offset of each include on the way to it. */
  private final Map<Path, int[]> routes = new HashMap<>();

  void addRoot(SourceFile file) {
    routes.putIfAbsent(file.path(), new int[] {routes.size()});
  }

  void addIncluded(SourceFile file, Span directive) {
    if (!routes.containsKey(file.path())) {
      routes.put(file.path(), routeTo(directive));
    }
  }

  @Override
  public int compare(Span first, Span second) {
    return first.file() == second.file()
        ? Integer.compare(first.start(), second.start())
        : Arrays.compare(routeTo(first), routeTo(second));
  }

  private int[] routeTo(Span span) {
    int[] toFile = routes.getOrDefault(span.path(), UNKNOWN);
    int[] route = Arrays.copyOf(toFile, toFile.length + 1);
    route[toFile.length] = span.start();
    return route;
  }
}

package dev.kiln.lang.analysis;

import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Spans that can be searched by offset. */
final class SpanSet {
  private final Map<SourceFile, TreeMap<Integer, Span>> byFile = new HashMap<>();

  /** Adds a span, joined with any in which it starts. */
  void add(Span span) {
    Span holder = holderOfStart(span);
    Span joined =
        holder == null
            ? span
            : span.file().span(holder.start(), Math.max(holder.end(), span.end()));
    byFile.computeIfAbsent(span.file(), file -> new TreeMap<>()).put(joined.start(), joined);
  }

  @Nullable Span holderOfStart(Span span) {
    TreeMap<Integer, Span> spans = byFile.get(span.file());
    Map.Entry<Integer, Span> before = spans == null ? null : spans.floorEntry(span.start());
    return before != null && span.start() < before.getValue().end() ? before.getValue() : null;
  }

  boolean holdsStartOf(Span span) {
    return holderOfStart(span) != null;
  }
}

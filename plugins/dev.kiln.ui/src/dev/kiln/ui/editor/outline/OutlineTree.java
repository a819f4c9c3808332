package dev.kiln.ui.editor.outline;

import dev.kiln.assist.reading.OutlineItem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An outline whose rows keep their identity from one check to the next, so that the view keeps what
 * is expanded and selected. A row is known by its name and those of the rows above it.
 */
public final class OutlineTree {
  static final String ROOT = "";
  static final OutlineTree EMPTY = new OutlineTree(List.of(), false);

  private final Map<String, OutlineItem> items = new HashMap<>();
  private final Map<String, List<String>> children = new HashMap<>();
  private final List<String> labels = new ArrayList<>();

  OutlineTree(List<OutlineItem> top, boolean sorted) {
    add(ROOT, top, sorted);
  }

  private void add(String parent, List<OutlineItem> level, boolean sorted) {
    List<String> keys = new ArrayList<>();
    Map<String, Integer> seen = new HashMap<>();
    Comparator<OutlineItem> byName =
        Comparator.comparing(OutlineItem::name, String.CASE_INSENSITIVE_ORDER);
    for (OutlineItem item : sorted ? level.stream().sorted(byName).toList() : level) {
      String key = parent + "\n" + item.name() + " " + seen.merge(item.name(), 1, Integer::sum);
      keys.add(key);
      items.put(key, item);
      labels.add(key + item.kind() + item.detail());
      add(key, item.children(), sorted);
    }
    children.put(parent, keys);
  }

  static @Nullable String parentOf(String key) {
    return key.equals(ROOT) ? null : key.substring(0, key.lastIndexOf('\n'));
  }

  Optional<OutlineItem> item(String key) {
    return Optional.ofNullable(items.get(key));
  }

  List<String> childrenOf(String key) {
    return children.getOrDefault(key, List.of());
  }

  boolean looksLike(OutlineTree other) {
    return labels.equals(other.labels);
  }

  /** The top-level row whose text holds an offset. */
  Optional<String> keyAt(int offset) {
    return childrenOf(ROOT).stream()
        .filter(
            key ->
                item(key)
                    .filter(item -> item.span().start() <= offset && offset <= item.span().end())
                    .isPresent())
        .findFirst();
  }
}

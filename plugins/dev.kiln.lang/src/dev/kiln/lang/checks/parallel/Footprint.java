package dev.kiln.lang.checks.parallel;

import dev.kiln.lang.types.TypeLayout;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;

/** The bytes that one access touches in an imagined group, and which work-item touches each. */
final class Footprint {
  private static final int SEVERAL = -1;

  private final TreeMap<Long, Integer> itemsByOffset = new TreeMap<>();
  private final long bytes;

  Footprint(Sample sample, Effect access, BitSet items) {
    bytes = Math.max(1, access.bytes());
    items.stream()
        .forEach(
            item ->
                itemsByOffset.merge(
                    sample.valueOf(access.subject(), item), item, (a, b) -> SEVERAL));
  }

  long end() {
    return itemsByOffset.isEmpty() ? 0 : itemsByOffset.lastKey() + bytes;
  }

  boolean overlaps(Footprint other, boolean betweenItems) {
    for (Map.Entry<Long, Integer> mine : itemsByOffset.entrySet()) {
      long start = mine.getKey();
      if (start < 0 || start > TypeLayout.TOO_LARGE) {
        continue;
      }
      for (int item : other.itemsByOffset.subMap(start - other.bytes + 1, start + bytes).values()) {
        if (!betweenItems || item == SEVERAL || item != mine.getValue()) {
          return true;
        }
      }
    }
    return false;
  }
}

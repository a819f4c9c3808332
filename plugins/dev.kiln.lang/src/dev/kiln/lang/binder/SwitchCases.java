package dev.kiln.lang.binder;

import dev.kiln.lang.types.ScalarType;
import java.util.Map;
import java.util.TreeMap;

/** The values that one {@code switch} has labels for. */
final class SwitchCases {
  private record Range(long last, int token) {}

  final ScalarType type;
  int defaultToken = -1;

  private final TreeMap<Long, Range> ranges = new TreeMap<>();

  SwitchCases(ScalarType type) {
    this.type = type;
  }

  /** Adds a label's values. Returns the token of an earlier label that has one of them, or -1. */
  int add(long firstValue, long lastValue, int token) {
    long first = ordered(firstValue);
    long last = ordered(lastValue);
    if (first > last) {
      return -1;
    }
    Map.Entry<Long, Range> below = ranges.floorEntry(last);
    if (below != null && below.getValue().last >= first) {
      return below.getValue().token;
    }
    ranges.put(first, new Range(last, token));
    return -1;
  }

  private long ordered(long value) {
    return type.isUnsigned() ? type.wrap(value) ^ Long.MIN_VALUE : type.wrap(value);
  }
}

package dev.kiln.lang.symbols;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A map that is filled in steps, one for each top-level declaration, and can afterwards be seen as
 * it was before any of them. So one declaration can be read again without all that precede it.
 */
public final class History<V> {
  private record Entry<V>(V value, int step, @Nullable Entry<V> earlier) {}

  private final Map<String, Entry<V>> entries;
  private final List<String> keysInOrder;
  private long[] fingerprints;
  private int step;

  public History() {
    this(new HashMap<>(), new ArrayList<>(), new long[16], 0);
  }

  private History(
      Map<String, Entry<V>> entries, List<String> keysInOrder, long[] fingerprints, int step) {
    this.keysInOrder = keysInOrder;
    this.entries = entries;
    this.fingerprints = fingerprints;
    this.step = step;
  }

  /** The map as it was when so many steps had ended. It is only for reading. */
  public History<V> after(int steps) {
    return new History<>(entries, keysInOrder, fingerprints, steps);
  }

  public int steps() {
    return step;
  }

  public @Nullable V get(String key) {
    return valueOf(entries.get(key));
  }

  /** The keys that have a value. They came in order, so the last is found by bisection. */
  public List<String> keys() {
    int low = 0;
    for (int high = keysInOrder.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (get(keysInOrder.get(middle)) == null) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return Collections.unmodifiableList(keysInOrder.subList(0, low));
  }

  public void forEach(BiConsumer<String, V> action) {
    entries.forEach(
        (key, entry) -> {
          V value = valueOf(entry);
          if (value != null) {
            action.accept(key, value);
          }
        });
  }

  /** Sets a value from the end of this step on, and says whether its key is new. */
  public boolean put(String key, V value) {
    Entry<V> entry = entries.compute(key, (unused, old) -> new Entry<>(value, step, old));
    return entry.earlier == null && keysInOrder.add(key);
  }

  /** Ends a step, with a hash of whatever about the map its owner wants to compare. */
  public void endStep(long fingerprint) {
    if (++step == fingerprints.length) {
      fingerprints = Arrays.copyOf(fingerprints, step * 2);
    }
    fingerprints[step] = fingerprint;
  }

  public long fingerprint() {
    return fingerprints[step];
  }

  private @Nullable V valueOf(@Nullable Entry<V> latest) {
    Entry<V> entry = latest;
    while (entry != null && entry.step >= step) {
      entry = entry.earlier;
    }
    return entry == null ? null : entry.value;
  }
}

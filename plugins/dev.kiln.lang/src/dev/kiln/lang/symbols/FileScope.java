package dev.kiln.lang.symbols;

import dev.kiln.lang.source.Fingerprints;
import dev.kiln.lang.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The names that a program's top-level declarations have declared so far. One thread fills it, in
 * order; once that is done any thread may read it.
 *
 * <p>The binder reads it through a {@link Recorder}, which notes every answer. A bound declaration
 * stays right for as long as those answers do, whatever else changes.
 */
public final class FileScope {
  /** A search reads every name, and so many unknown names have some other cause than slips. */
  private static final int MOST_SEARCHES = 100;

  /** What binding one declaration read from the scope, and what it adds. */
  public static final class Footprint {
    private final String[] readKeys;
    private final @Nullable Object[] readValues;
    private final Map<String, Object> written;
    private final @Nullable Long fingerprint;
    private final int searches;

    private Footprint(Recorder recorder) {
      readKeys = recorder.read.keySet().toArray(new String[0]);
      readValues = recorder.read.values().toArray();
      written = Map.copyOf(recorder.written);
      fingerprint = recorder.fingerprint;
      searches = recorder.searches;
    }
  }

  /** The scope as the declaration being bound sees it, with its own additions on top. */
  public final class Recorder {
    private final Map<String, @Nullable Object> read = new HashMap<>();
    private final Map<String, Object> written = new HashMap<>();
    private @Nullable Long fingerprint;
    private int searches;

    private Recorder() {}

    /** The entry: a symbol under its name, or another fact under a key that is no identifier. */
    public @Nullable Object get(String key) {
      Object value = written.get(key);
      if (value == null) {
        value = entries.get(key);
        read.put(key, value);
      }
      return value;
    }

    /** Adds an entry, whose {@code equals} must tell whether its readers are still right. */
    public void put(String key, Object value) {
      written.put(key, value);
    }

    /** Every key, on all of which the declaration then depends; null after too many searches. */
    public @Nullable List<String> keysToSearch() {
      fingerprint = searchFingerprint();
      if (isSearchedOut() || searches == MOST_SEARCHES) {
        return null;
      }
      searches++;
      List<String> keys = new ArrayList<>(entries.keys());
      keys.addAll(written.keySet());
      return keys;
    }

    public Footprint footprint() {
      return new Footprint(this);
    }
  }

  /** The functions that share a name through {@code __attribute__((overloadable))}. */
  public record Overloads(List<FunctionSymbol> functions) {}

  private final History<Object> entries;

  /** Those of all declarations that were added, and the step from which there are no more. */
  private int searches;

  private int endOfSearches;

  public FileScope() {
    this(new History<>(), 0, Integer.MAX_VALUE);
  }

  private FileScope(History<Object> entries, int searches, int endOfSearches) {
    this.entries = entries;
    this.searches = searches;
    this.endOfSearches = endOfSearches;
  }

  /** The key under which the type of a tag is kept. */
  public static String tagKey(String tag) {
    return "tag " + tag;
  }

  public Recorder newRecorder() {
    return new Recorder();
  }

  /** Whether binding the same tokens for the same target would now give the same result. */
  public boolean agreesWith(Footprint footprint) {
    for (int i = 0; i < footprint.readKeys.length; i++) {
      if (!Objects.equals(footprint.readValues[i], entries.get(footprint.readKeys[i]))) {
        return false;
      }
    }
    return footprint.fingerprint == null || footprint.fingerprint == searchFingerprint();
  }

  /** Adds what a declaration declares. */
  public void add(Footprint footprint) {
    long keys = entries.fingerprint();
    for (Map.Entry<String, Object> entry : footprint.written.entrySet()) {
      if (entries.put(entry.getKey(), entry.getValue())) {
        keys += Fingerprints.of(0, entry.getKey());
      }
    }
    entries.endStep(keys);
    searches += footprint.searches;
    if (searches >= MOST_SEARCHES) {
      endOfSearches = Math.min(endOfSearches, entries.steps());
    }
  }

  /** The finished scope as the declaration with this index saw it. Nothing may be added to it. */
  public FileScope before(int declaration) {
    return new FileScope(entries.after(declaration), searches, endOfSearches);
  }

  /** The finished scope with one footprint for another; null if later declarations could tell. */
  public @Nullable FileScope replacing(Footprint old, Footprint now) {
    int total = searches - old.searches + now.searches;
    boolean searchesAgree = total == searches || Math.max(total, searches) < MOST_SEARCHES;
    return searchesAgree && old.written.equals(now.written)
        ? new FileScope(entries, total, endOfSearches)
        : null;
  }

  private boolean isSearchedOut() {
    return entries.steps() >= endOfSearches;
  }

  private long searchFingerprint() {
    return isSearchedOut() ? -1 : entries.fingerprint();
  }

  /** The variable, function, typedef or enumerator; of several overloads, the first. */
  public @Nullable Symbol symbol(String name) {
    Object entry = entries.get(name);
    if (entry instanceof Overloads overloads) {
      return overloads.functions().get(0);
    }
    return entry instanceof Symbol symbol ? symbol : null;
  }

  /** The struct, union or enum with this tag. */
  public @Nullable Type tagged(String tag) {
    return entries.get(tagKey(tag)) instanceof Type type ? type : null;
  }

  /** Every symbol, tags included, in no order. */
  public List<Symbol> symbols() {
    List<Symbol> symbols = new ArrayList<>();
    entries.forEach(
        (key, entry) -> {
          if (entry instanceof Symbol symbol) {
            symbols.add(symbol);
          } else if (entry instanceof Overloads overloads) {
            symbols.addAll(overloads.functions());
          } else if (entry instanceof Type type) {
            symbols.add(new TagSymbol(key.substring(tagKey("").length()), type));
          }
        });
    return symbols;
  }
}

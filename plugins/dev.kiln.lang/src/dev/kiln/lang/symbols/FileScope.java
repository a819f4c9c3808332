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
  /** What binding one declaration read from the scope, and what it adds. */
  public static final class Footprint {
    private final String[] readKeys;
    private final @Nullable Object[] readValues;
    private final Map<String, Object> written;
    private final @Nullable Long fingerprint;

    private Footprint(Recorder recorder) {
      readKeys = recorder.read.keySet().toArray(new String[0]);
      readValues = recorder.read.values().toArray();
      written = Map.copyOf(recorder.written);
      fingerprint = recorder.fingerprint;
    }
  }

  /** The scope as the declaration being bound sees it, with its own additions on top. */
  public final class Recorder {
    private final Map<String, @Nullable Object> read = new HashMap<>();
    private final Map<String, Object> written = new HashMap<>();
    private @Nullable Long fingerprint;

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

    /** Every key. The declaration then depends on all of them. */
    public List<String> keys() {
      fingerprint = keyFingerprint;
      List<String> keys = new ArrayList<>(entries.keySet());
      keys.addAll(written.keySet());
      return keys;
    }

    public Footprint footprint() {
      return new Footprint(this);
    }
  }

  /** The functions that share a name through {@code __attribute__((overloadable))}. */
  public record Overloads(List<FunctionSymbol> functions) {}

  private final Map<String, Object> entries = new HashMap<>();
  private long keyFingerprint;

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
    return footprint.fingerprint == null || footprint.fingerprint == keyFingerprint;
  }

  /** Adds what a declaration declares. */
  public void add(Footprint footprint) {
    for (Map.Entry<String, Object> entry : footprint.written.entrySet()) {
      if (entries.put(entry.getKey(), entry.getValue()) == null) {
        keyFingerprint += Fingerprints.of(0, entry.getKey());
      }
    }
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

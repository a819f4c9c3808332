package dev.kiln.lang.analysis;

import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.source.Fingerprints;
import java.util.HashMap;
import java.util.Map;

/** The names that are types at file scope so far, which the parser must know. */
final class TypeNames {
  private final Builtins builtins;
  private final Map<String, Boolean> declared = new HashMap<>();
  private long fingerprint;

  TypeNames(Builtins builtins) {
    this.builtins = builtins;
  }

  boolean isType(String name) {
    Boolean isType = declared.get(name);
    return isType == null ? builtins.type(name) != null : isType;
  }

  /** A 64-bit hash of the changes so far. While it is the same, no name need be asked again. */
  long fingerprint() {
    return fingerprint;
  }

  void apply(Map<String, Boolean> changes) {
    if (changes.isEmpty()) {
      return;
    }
    changes.forEach(
        (name, isType) -> {
          declared.put(name, isType);
          fingerprint = Fingerprints.of(fingerprint + (isType ? 1 : 2), name);
        });
  }
}

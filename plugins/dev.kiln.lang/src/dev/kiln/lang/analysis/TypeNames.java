package dev.kiln.lang.analysis;

import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.source.Fingerprints;
import dev.kiln.lang.symbols.History;
import java.util.Map;

/** The names that are types at file scope so far, which the parser must know. */
record TypeNames(Builtins builtins, History<Boolean> declared) {
  TypeNames(Builtins builtins) {
    this(builtins, new History<>());
  }

  boolean isType(String name) {
    Boolean isType = declared.get(name);
    return isType == null ? builtins.type(name) != null : isType;
  }

  /** A 64-bit hash of the changes so far. While it is the same, no name need be asked again. */
  long fingerprint() {
    return declared.fingerprint();
  }

  /** Takes the changes that the next declaration makes. */
  void apply(Map<String, Boolean> changes) {
    long fingerprint = fingerprint();
    for (Map.Entry<String, Boolean> change : changes.entrySet()) {
      declared.put(change.getKey(), change.getValue());
      fingerprint = Fingerprints.of(fingerprint + (change.getValue() ? 1 : 2), change.getKey());
    }
    declared.endStep(fingerprint);
  }

  /** The finished names as the declaration with this index saw them. */
  TypeNames before(int declaration) {
    return new TypeNames(builtins, declared.after(declaration));
  }
}

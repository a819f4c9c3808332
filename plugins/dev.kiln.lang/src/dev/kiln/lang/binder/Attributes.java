package dev.kiln.lang.binder;

import dev.kiln.lang.types.Alignment;
import java.util.List;
import java.util.Map;

/**
 * What the attributes of a declaration say.
 *
 * @param tokens each attribute's token, by its name without surrounding underscores
 * @param vectorSize the argument of {@code ext_vector_type} or {@code vector_size}; 0 if none
 */
record Attributes(
    Map<String, Integer> tokens, int aligned, List<Long> requiredGroupSize, long vectorSize) {
  static final Attributes NONE = new Attributes(Map.of(), 0, List.of(), 0);

  boolean has(String name) {
    return tokens.containsKey(name);
  }

  Alignment alignment() {
    return aligned == 0 && !has("packed")
        ? Alignment.NATURAL
        : new Alignment(aligned, has("packed"));
  }
}

package dev.kiln.lang.preprocessor;

import java.util.List;
import java.util.Set;

/**
 * What pragmas have set that changes the meaning of declarations.
 *
 * @param extensions those that are enabled
 * @param packings the stack of {@code #pragma pack}, top first; 0 is no packing
 */
record Mode(Set<String> extensions, List<Integer> packings) {
  static final Mode INITIAL = new Mode(Set.of(), List.of(0));

  int packing() {
    return packings.get(0);
  }
}

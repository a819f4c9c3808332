package dev.kiln.lang.checks.parallel;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that callers need to know of a function, in terms of its parameters. It holds no position, so
 * most edits of a function leave its summary equal, and its callers are not analysed again.
 */
public final class Summary {
  /** For a function that is not defined, has errors or is recursive. */
  public static final Summary UNKNOWN =
      new Summary(Terms.UNSURE, List.of(), List.of(Effect.ANYTHING), false);

  private static final int MOST_EFFECTS = 96;

  final Term result;

  /** By position, what a pointer to a private variable is left pointing to. */
  final List<Term> outputs;

  final List<Effect> effects;
  final boolean readsId;

  Summary(Term result, List<Term> outputs, List<Effect> all, boolean readsId) {
    this.outputs = outputs;
    this.result = result;
    this.readsId = readsId;
    effects = new ArrayList<>(all.subList(0, Math.min(all.size(), MOST_EFFECTS)));
    // Of what is left out, only a barrier or a write could make a caller's code right.
    if (all.subList(effects.size(), all.size()).stream()
        .anyMatch(e -> e.kind() != Effect.Kind.READ)) {
      effects.add(Effect.ANYTHING);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Summary that
            && readsId == that.readsId
            && result.equals(that.result)
            && outputs.equals(that.outputs)
            && effects.equals(that.effects));
  }

  @Override
  public int hashCode() {
    return Objects.hash(result, outputs, effects, readsId);
  }
}

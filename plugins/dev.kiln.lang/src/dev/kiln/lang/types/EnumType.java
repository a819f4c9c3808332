package dev.kiln.lang.types;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An enumeration, compared by identity. It never changes once its declaration is bound. */
public final class EnumType implements Type {
  /** A named value. */
  public record Enumerator(String name, long value) {}

  private final @Nullable String tag;
  private ScalarType underlying = ScalarType.UINT;
  private List<Enumerator> enumerators = List.of();

  public EnumType(@Nullable String tag) {
    this.tag = tag;
  }

  /** Completes the type. */
  public void define(ScalarType storage, List<Enumerator> values) {
    underlying = storage;
    enumerators = List.copyOf(values);
  }

  public @Nullable String tag() {
    return tag;
  }

  public String name() {
    return tag == null ? "unnamed enum" : "enum " + tag;
  }

  public boolean isComplete() {
    return !enumerators.isEmpty();
  }

  public ScalarType underlying() {
    return underlying;
  }

  public List<Enumerator> enumerators() {
    return enumerators;
  }

  @Override
  public String toString() {
    return name();
  }
}

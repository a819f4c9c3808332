package dev.kiln.lang.types;

/**
 * Another name for a type, kept for messages and hover. {@code size_t} is one.
 *
 * @param aligned the alignment that an attribute gives it, in bytes; 0 if none
 */
public record TypedefType(String name, Type aliased, int aligned) implements Type {
  public TypedefType(String name, Type aliased) {
    this(name, aliased, 0);
  }

  @Override
  public Qualifiers qualifiers() {
    return aliased.qualifiers();
  }

  @Override
  public Type qualified(Qualifiers added) {
    return bare() instanceof ArrayType array && !added.isEmpty()
        ? array.qualified(added)
        : Type.super.qualified(added);
  }

  @Override
  public Type unqualified() {
    return qualifiers().isEmpty() ? this : aliased.unqualified();
  }
}

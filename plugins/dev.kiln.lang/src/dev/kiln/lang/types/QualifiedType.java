package dev.kiln.lang.types;

/** A type with qualifiers. Make one with {@link Type#qualified}. */
public record QualifiedType(Type base, Qualifiers written) implements Type {

  @Override
  public Qualifiers qualifiers() {
    return base.qualifiers().plus(written);
  }

  @Override
  public Type qualified(Qualifiers added) {
    return added.isEmpty() ? this : new QualifiedType(base, written.plus(added));
  }

  @Override
  public Type unqualified() {
    return base.unqualified();
  }
}

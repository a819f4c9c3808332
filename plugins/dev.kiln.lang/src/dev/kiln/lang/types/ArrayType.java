package dev.kiln.lang.types;

/** An array. Its qualifiers are those of its element. */
public record ArrayType(Type element, long length) implements Type {
  /** The length of {@code int a[]}. */
  public static final long UNSIZED = -1;

  public boolean isSized() {
    return length != UNSIZED;
  }

  @Override
  public Qualifiers qualifiers() {
    return element.qualifiers();
  }

  @Override
  public Type qualified(Qualifiers added) {
    return added.isEmpty() ? this : new ArrayType(element.qualified(added), length);
  }

  @Override
  public Type unqualified() {
    return qualifiers().isEmpty() ? this : new ArrayType(element.unqualified(), length);
  }
}

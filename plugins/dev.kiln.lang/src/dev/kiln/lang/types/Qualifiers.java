package dev.kiln.lang.types;

import java.util.Arrays;
import java.util.List;

/** A type's qualifiers. */
public record Qualifiers(
    AddressSpace addressSpace, boolean isConst, boolean isVolatile, boolean isRestrict) {
  private static final List<Qualifiers> OF_SPACE =
      Arrays.stream(AddressSpace.values())
          .map(space -> new Qualifiers(space, false, false, false))
          .toList();

  public static final Qualifiers NONE = of(AddressSpace.NONE);
  public static final Qualifiers CONST = new Qualifiers(AddressSpace.NONE, true, false, false);
  public static final Qualifiers VOLATILE = new Qualifiers(AddressSpace.NONE, false, true, false);
  public static final Qualifiers RESTRICT = new Qualifiers(AddressSpace.NONE, false, false, true);

  public static Qualifiers of(AddressSpace space) {
    return OF_SPACE.get(space.ordinal());
  }

  public boolean isEmpty() {
    return addressSpace == AddressSpace.NONE && !isConst && !isVolatile && !isRestrict;
  }

  /** Both sets together; the other's address space wins. */
  public Qualifiers plus(Qualifiers other) {
    if (isEmpty()) {
      return other;
    }
    return new Qualifiers(
        other.addressSpace == AddressSpace.NONE ? addressSpace : other.addressSpace,
        isConst || other.isConst,
        isVolatile || other.isVolatile,
        isRestrict || other.isRestrict);
  }

  public Qualifiers in(AddressSpace space) {
    return new Qualifiers(space, isConst, isVolatile, isRestrict);
  }

  /**
   * Whether this has every one of the other's {@code const}, {@code volatile}, {@code restrict}.
   */
  public boolean covers(Qualifiers other) {
    return (isConst || !other.isConst)
        && (isVolatile || !other.isVolatile)
        && (isRestrict || !other.isRestrict);
  }

  public String spelling() {
    return (addressSpace.spelling()
            + (isConst ? " const" : "")
            + (isVolatile ? " volatile" : "")
            + (isRestrict ? " restrict" : ""))
        .strip();
  }
}

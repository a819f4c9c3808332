package dev.kiln.lang.types;

import org.jspecify.annotations.Nullable;

/**
 * A type of OpenCL C.
 *
 * <p>Two kinds only wrap another: {@link TypedefType} keeps the name that the user wrote, and
 * {@link QualifiedType} adds qualifiers. Call {@link #bare()} before asking which kind a type is.
 * {@code equals} tells wrappers apart; {@link Types#same} looks through typedefs.
 */
public sealed interface Type
    permits ScalarType,
        VectorType,
        PointerType,
        ArrayType,
        RecordType,
        EnumType,
        FunctionType,
        ImageType,
        OpaqueType,
        AtomicType,
        PipeType,
        BlockType,
        ErrorType,
        TypedefType,
        QualifiedType {

  /** This type without its outermost typedef names and qualifiers. */
  default Type bare() {
    return unwrap(this);
  }

  /** Static, and a loop: a call through an interface with so many kinds is a search each time. */
  private static Type unwrap(Type type) {
    Type inner = type;
    while (true) {
      if (inner instanceof QualifiedType qualified) {
        inner = qualified.base();
      } else if (inner instanceof TypedefType typedef) {
        inner = typedef.aliased();
      } else {
        return inner;
      }
    }
  }

  /** The outermost qualifiers, those inside typedefs included. An array has its element's. */
  default Qualifiers qualifiers() {
    return Qualifiers.NONE;
  }

  default AddressSpace addressSpace() {
    return qualifiers().addressSpace();
  }

  /** This type with more qualifiers. */
  default Type qualified(Qualifiers added) {
    return added.isEmpty() ? this : new QualifiedType(this, added);
  }

  /** This type in an address space. */
  default Type in(AddressSpace space) {
    return qualified(Qualifiers.of(space));
  }

  /** This type without its outermost qualifiers, keeping the typedef name where it adds none. */
  default Type unqualified() {
    return this;
  }

  /** As a cast would spell it: {@code global const float *}. */
  default String spelling() {
    return TypeSpelling.of(this, "");
  }

  /** As a declaration of the name would spell it: {@code local float tile[16]}. */
  default String declare(String name) {
    return TypeSpelling.of(this, name);
  }

  default boolean isError() {
    return unwrap(this) == ErrorType.INSTANCE;
  }

  default boolean isVoid() {
    return unwrap(this) == ScalarType.VOID;
  }

  /** The number type that holds this scalar or enum; null for void and every other type. */
  default @Nullable ScalarType arithmetic() {
    Type bare = unwrap(this);
    if (bare instanceof ScalarType scalar) {
      return scalar == ScalarType.VOID ? null : scalar;
    }
    return bare instanceof EnumType enumeration ? enumeration.underlying() : null;
  }

  /** As {@link #arithmetic()}, and for a vector the type of its components. */
  default @Nullable ScalarType component() {
    return unwrap(this) instanceof VectorType vector ? vector.element() : arithmetic();
  }

  /** Whether this is a scalar integer, a bool or an enum. */
  default boolean isInteger() {
    ScalarType scalar = arithmetic();
    return scalar != null && scalar.isInteger();
  }

  /** Whether this is a floating-point scalar. */
  default boolean isFloating() {
    return unwrap(this) instanceof ScalarType scalar && scalar.isFloating();
  }

  default boolean isVector() {
    return unwrap(this) instanceof VectorType;
  }

  default boolean isPointer() {
    return unwrap(this) instanceof PointerType;
  }
}

package dev.kiln.lang.binder;

import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.AtomicType;
import dev.kiln.lang.types.BlockType;
import dev.kiln.lang.types.ImageType;
import dev.kiln.lang.types.OpaqueType;
import dev.kiln.lang.types.PipeType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.VectorType;

/** Classes of types that several rules speak of. */
final class TypeRules {
  private TypeRules() {}

  /** Whether it is a number or a pointer, and so can be tested for zero. */
  static boolean isScalar(Type type) {
    return type.arithmetic() != null || type.isPointer();
  }

  /** Whether only builtins may work on it (OpenCL C 6.9.b, 6.13.11.8 and 6.13.16). */
  static boolean takesNoOperators(Type type) {
    Type bare = type.bare();
    return bare instanceof ImageType
        || bare instanceof PipeType
        || bare instanceof BlockType
        || bare instanceof AtomicType
        || bare == OpaqueType.SAMPLER;
  }

  /** Whether it may be neither pointed to nor put in an array or a struct. */
  static boolean isUnstorable(Type type) {
    return takesNoOperators(type) && !(type.bare() instanceof AtomicType);
  }

  /** Whether it, or what it points to or holds, is the error type. */
  static boolean mentionsError(Type type) {
    Type bare = type.bare();
    if (bare instanceof PointerType pointer) {
      return mentionsError(pointer.pointee());
    }
    return bare instanceof ArrayType array ? mentionsError(array.element()) : bare.isError();
  }

  /** What comparing or negating values of the type gives. */
  static Type truthType(Type operand) {
    return operand.bare() instanceof VectorType vector
        ? new VectorType(vector.element().signedInteger(), vector.length())
        : ScalarType.INT;
  }
}

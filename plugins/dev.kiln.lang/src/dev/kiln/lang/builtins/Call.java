package dev.kiln.lang.builtins;

import dev.kiln.lang.types.AtomicType;
import dev.kiln.lang.types.ImageType;
import dev.kiln.lang.types.OpaqueType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.Qualifiers;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.VectorType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call's arguments as numbers, under which its resolution is remembered. It holds no type, so
 * that remembering keeps no program alive.
 */
final class Call {
  private static final int NOT_BUILTIN = -1;

  private final int[] codes;

  private Call(int[] codes) {
    this.codes = codes;
  }

  /** Null if an argument has a type that the program declared. */
  static @Nullable Call of(List<Argument> arguments) {
    int[] codes = new int[arguments.size()];
    for (int i = 0; i < codes.length; i++) {
      Type type = arguments.get(i).type().bare();
      int code = type instanceof PointerType pointer ? codeOf(pointer) : codeOf(type);
      if (code == NOT_BUILTIN) {
        return null;
      }
      codes[i] = code << 1 | (arguments.get(i).isNull() ? 1 : 0);
    }
    return new Call(codes);
  }

  private static int codeOf(PointerType pointer) {
    int pointee = codeOf(pointer.pointee().bare());
    Qualifiers qualifiers = pointer.pointee().qualifiers();
    int flags = 4 | (qualifiers.isConst() ? 2 : 0) | (qualifiers.isVolatile() ? 1 : 0);
    return pointee == NOT_BUILTIN
        ? NOT_BUILTIN
        : pointee | flags << 16 | indexOf(qualifiers.addressSpace()) << 20;
  }

  private static int codeOf(Type bare) {
    if (bare instanceof ScalarType scalar) {
      return indexOf(scalar);
    } else if (bare instanceof VectorType vector) {
      return vector.length() > 16 ? NOT_BUILTIN : vector.length() << 5 | indexOf(vector.element());
    } else if (bare instanceof ImageType image) {
      return 1 << 12 | indexOf(image.access()) << 5 | indexOf(image.shape());
    } else if (bare instanceof OpaqueType opaque) {
      return 2 << 12 | indexOf(opaque);
    }
    return bare instanceof AtomicType atomic ? 3 << 12 | indexOf(atomic.value()) : NOT_BUILTIN;
  }

  @SuppressWarnings("EnumOrdinal") // The codes never leave this process.
  private static int indexOf(Enum<?> constant) {
    return constant.ordinal();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Call call && Arrays.equals(codes, call.codes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(codes);
  }
}

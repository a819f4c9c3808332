package dev.kiln.lang.types;

/** Relations between types. */
public final class Types {
  private Types() {}

  /** Whether two types are the same, whatever their typedef names and outermost qualifiers. */
  public static boolean same(Type first, Type second) {
    return match(first.bare(), second.bare(), false);
  }

  /** As {@link #same}, but by C99 6.2.7: an enum matches its integer, and {@code []} any length. */
  public static boolean compatible(Type first, Type second) {
    return match(first.bare(), second.bare(), true);
  }

  /** Whether the type is, or is another name for, the typedef with this name. */
  public static boolean isNamed(Type type, String typedefName) {
    if (type instanceof QualifiedType qualified) {
      return isNamed(qualified.base(), typedefName);
    }
    return type instanceof TypedefType typedef
        && (typedef.name().equals(typedefName) || isNamed(typedef.aliased(), typedefName));
  }

  /** What is left of an array, of any number of dimensions, once they are removed. */
  public static Type innermostElement(Type type) {
    Type element = type;
    while (element.bare() instanceof ArrayType array) {
      element = array.element();
    }
    return element;
  }

  /** Whether objects of the type have a known size. */
  public static boolean isComplete(Type type) {
    Type bare = type.bare();
    if (bare instanceof RecordType recordType) {
      return recordType.isComplete();
    } else if (bare instanceof EnumType enumeration) {
      return enumeration.isComplete();
    } else if (bare instanceof ArrayType array) {
      return array.isSized();
    }
    return bare != ScalarType.VOID;
  }

  private static boolean match(Type first, Type second, boolean loosely) {
    if (first.equals(second) || first.isError() || second.isError()) {
      return true;
    } else if (first instanceof VectorType a && second instanceof VectorType b) {
      return a.element() == b.element() && a.length() == b.length();
    } else if (first instanceof PointerType a && second instanceof PointerType b) {
      return a.pointee().qualifiers().equals(b.pointee().qualifiers())
          && match(a.pointee().bare(), b.pointee().bare(), loosely);
    } else if (first instanceof ArrayType a && second instanceof ArrayType b) {
      return (a.length() == b.length() || (loosely && !(a.isSized() && b.isSized())))
          && match(a.element().bare(), b.element().bare(), loosely);
    } else if (first instanceof RecordType a && second instanceof RecordType b) {
      return a.first().equals(b.first());
    } else if (first instanceof FunctionType a && second instanceof FunctionType b) {
      return matchFunctions(a, b, loosely);
    } else if (first instanceof BlockType a && second instanceof BlockType b) {
      return matchFunctions(a.function(), b.function(), loosely);
    } else if (first instanceof PipeType a && second instanceof PipeType b) {
      return a.access() == b.access() && match(a.packet().bare(), b.packet().bare(), loosely);
    }
    return loosely
        && (first instanceof EnumType) != (second instanceof EnumType)
        && first.arithmetic() == second.arithmetic();
  }

  private static boolean matchFunctions(FunctionType a, FunctionType b, boolean loosely) {
    if (a.isVariadic() != b.isVariadic() || a.parameters().size() != b.parameters().size()) {
      return false;
    }
    for (int i = 0; i < a.parameters().size(); i++) {
      if (!match(a.parameters().get(i).bare(), b.parameters().get(i).bare(), loosely)) {
        return false;
      }
    }
    return match(a.result().bare(), b.result().bare(), loosely);
  }
}

package dev.kiln.lang.types;

import java.util.StringJoiner;

/** Writes types in C's inside-out declaration syntax. */
final class TypeSpelling {
  private TypeSpelling() {}

  static String of(Type type, String declarator) {
    return spell(type, "", declarator);
  }

  private static String spell(Type type, String qualifiers, String inner) {
    if (type instanceof QualifiedType qualified) {
      return spell(qualified.base(), qualified.written().spelling(), inner);
    }
    if (type instanceof PointerType pointer) {
      String starred = "*" + join(qualifiers, inner);
      Type pointee = pointer.pointee();
      boolean bindsTighter = pointee instanceof ArrayType || pointee instanceof FunctionType;
      return of(pointee, bindsTighter ? "(" + starred + ")" : starred);
    }
    if (type instanceof BlockType block) {
      return of(block.function(), "(^" + join(qualifiers, inner) + ")");
    }
    if (type instanceof ArrayType array) {
      return of(array.element(), inner + "[" + (array.isSized() ? array.length() : "") + "]");
    }
    if (type instanceof FunctionType function) {
      StringJoiner list = new StringJoiner(", ", "(", ")").setEmptyValue("(void)");
      function.parameters().forEach(parameter -> list.add(parameter.spelling()));
      if (function.isVariadic()) {
        list.add("...");
      }
      return of(function.result(), inner + list);
    }
    String start = join(qualifiers, name(type));
    return inner.startsWith("[") ? start + inner : join(start, inner);
  }

  private static String name(Type type) {
    if (type instanceof VectorType vector) {
      return vector.element().spelling() + vector.length();
    } else if (type instanceof TypedefType typedef) {
      return typedef.name();
    } else if (type instanceof RecordType recordType) {
      return recordType.name();
    } else if (type instanceof EnumType enumeration) {
      return enumeration.name();
    } else if (type instanceof ImageType image) {
      return image.access().spelling() + " " + image.shape().spelling();
    } else if (type instanceof AtomicType atomic) {
      return "atomic_" + atomic.value().spelling();
    } else if (type instanceof PipeType pipe) {
      return pipe.access().spelling() + " pipe " + pipe.packet().spelling();
    }
    return type instanceof ErrorType ? "?" : type.spelling();
  }

  private static String join(String left, String right) {
    return left.isEmpty() || right.isEmpty() ? left + right : left + " " + right;
  }
}

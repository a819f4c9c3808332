package dev.kiln.lang.binder;

import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.AtomicType;
import dev.kiln.lang.types.BlockType;
import dev.kiln.lang.types.OpaqueType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.Types;
import dev.kiln.lang.types.VectorType;
import dev.kiln.lang.xtext.ast.Expression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The implicit conversions: reading an lvalue, and converting as if by assignment. */
final class Conversions {
  /** Why a value is being converted, for messages. */
  enum Purpose {
    ASSIGN("cannot assign %s to %s"),
    INITIALIZE("cannot initialise %2$s with %1$s"),
    PASS("cannot pass %s to a parameter of type %s"),
    RETURN("cannot return %s from a function that returns %s");

    private final String refusal;

    Purpose(String refusal) {
      this.refusal = refusal;
    }
  }

  private final Context context;

  Conversions(Context context) {
    this.context = context;
  }

  /** The expression as a value: an array becomes a pointer to its first element. */
  Expr read(Expr expression) {
    Type bare = expression.type().bare();
    if (bare instanceof ArrayType array) {
      Type element = array.element();
      boolean isPlaced = element.addressSpace() != AddressSpace.NONE;
      return convert(
          expression, new PointerType(isPlaced ? element : element.in(AddressSpace.PRIVATE)));
    }
    if (bare instanceof RecordType
        && !context.requireComplete(bare, expression.first(), expression.last(), "this value")) {
      return spoiled(expression);
    }
    if (bare == ScalarType.HALF
        && Assignments.isLvalue(expression)
        && !context.allowsHalf(bare, expression.first(), expression.last(), "reading a half")) {
      return spoiled(expression);
    }
    return expression;
  }

  /** Wraps the value in a conversion, unless it has the type already. */
  static Expr convert(Expr value, Type type) {
    Type from = value.type().bare();
    Type to = type.bare();
    return from.equals(to) || from.isError() || to.isError()
        ? value
        : new Expr.Conversion(value.first(), value.last(), type.unqualified(), value);
  }

  static Expr spoiled(Expr value) {
    return new Expr.Invalid(value.first(), value.last(), List.of(value));
  }

  boolean isNullPointer(Expr value) {
    return ConstantRules.isNullPointer(value, context.dialect.defaultPointeeSpace);
  }

  /**
   * Converts as assignment does (C99 6.5.16.1, OpenCL C 6.2.1), or reports why not.
   *
   * @param receiver the variable that gets the value, whose declaration a fix may change
   */
  Expr assign(Expr value, Type type, Purpose purpose, @Nullable Symbol receiver) {
    Type from = value.type().bare();
    Type to = type.bare();
    if (from.arithmetic() != null && to.component() != null) {
      return convert(value, type);
    } else if (TypeRules.mentionsError(from) || TypeRules.mentionsError(to)) {
      context.addressSpaceFixes.noteReceiver(value, receiver);
      return value;
    } else if (isAssignable(value, from, to)) {
      return Types.same(from, to) ? value : convert(value, type);
    }
    String refusal = purpose.refusal.formatted(Wording.quote(value.type()), Wording.quote(type));
    if (from instanceof PointerType source && to instanceof PointerType target) {
      context.addressSpaceFixes.reportMismatch(value, source, target, refusal, receiver);
    } else if (from instanceof VectorType && to instanceof VectorType target) {
      Report report =
          context.error(
              ErrorId.VECTOR_CONVERSION, value, refusal + ": vectors do not convert implicitly");
      ExplicitConversion.offer(report, context.tokens, value, target);
    } else {
      context.error(ErrorId.INCOMPATIBLE_TYPES, value, refusal);
    }
    return spoiled(value);
  }

  private boolean isAssignable(Expr value, Type from, Type to) {
    if (to instanceof PointerType target) {
      return (from instanceof PointerType source && keepsAddressSpaces(source, target))
          || isNullPointer(value);
    } else if (to instanceof AtomicType || from instanceof AtomicType) {
      return (from instanceof AtomicType || from.arithmetic() != null)
          && (to instanceof AtomicType || to.component() != null);
    } else if (Types.compatible(from, to)) {
      return !to.isVoid();
    } else if (to == OpaqueType.SAMPLER) {
      return from.isInteger();
    } else if (to == OpaqueType.EVENT || to == OpaqueType.QUEUE || to instanceof BlockType) {
      return isNullPointer(value);
    }
    return to == ScalarType.BOOL && from instanceof PointerType;
  }

  /** Pointers to different types convert with only a warning, but never to other memory. */
  private static boolean keepsAddressSpaces(PointerType from, PointerType to) {
    if (!to.pointeeSpace().includes(from.pointeeSpace())) {
      return false;
    }
    Type source = from.pointee().bare();
    Type target = to.pointee().bare();
    while (source instanceof PointerType inner && target instanceof PointerType wanted) {
      if (inner.pointeeSpace() != wanted.pointeeSpace()) {
        return false;
      }
      source = inner.pointee().bare();
      target = wanted.pointee().bare();
    }
    return true;
  }

  /** Binds the condition of an {@code if} or a loop. */
  Expr condition(@Nullable Expression syntax) {
    Expr value = context.expressions.value(syntax);
    Type type = value.type();
    if (TypeRules.isScalar(type) || type.isError() || type.bare() instanceof AtomicType) {
      return value;
    }
    String message = "a condition must be a number or a pointer, not " + Wording.quote(type);
    boolean isMask =
        type.bare() instanceof VectorType vector
            && vector.element().signedInteger() == vector.element();
    Report report =
        context.error(
            ErrorId.INVALID_CONDITION,
            value,
            isMask ? message + "; test it with any() or all()" : message);
    if (isMask) {
      report.offerToWrap("Test all components with all()", value, "all(", ")");
      report.offerToWrap("Test for any component with any()", value, "any(", ")");
    }
    return spoiled(value);
  }
}

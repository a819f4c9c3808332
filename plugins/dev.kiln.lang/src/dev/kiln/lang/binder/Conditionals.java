package dev.kiln.lang.binder;

import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.BlockType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.Qualifiers;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.Types;
import dev.kiln.lang.types.VectorType;
import dev.kiln.lang.xtext.ast.ConditionalExpression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code ?:} operator (C99 6.5.15, OpenCL C 6.3.i). */
final class Conditionals {
  private final Context context;

  Conditionals(Context context) {
    this.context = context;
  }

  Expr bind(ConditionalExpression syntax) {
    Expr condition = context.expressions.value(syntax.getCondition());
    boolean hasMiddle = syntax.getWhenTrue() != null;
    Expr whenTrue = hasMiddle ? context.expressions.value(syntax.getWhenTrue()) : condition;
    Expr whenFalse = context.expressions.value(syntax.getWhenFalse());
    Type type = typeOf(syntax.getMainToken(), condition, whenTrue, whenFalse);
    if (type == null) {
      return hasMiddle
          ? ExpressionBinder.invalid(syntax, condition, whenTrue, whenFalse)
          : ExpressionBinder.invalid(syntax, condition, whenFalse);
    }
    return new Expr.Conditional(
        condition.first(),
        whenFalse.last(),
        type,
        condition,
        hasMiddle ? Conversions.convert(whenTrue, type) : null,
        Conversions.convert(whenFalse, type));
  }

  /** Null after an error. */
  private @Nullable Type typeOf(int token, Expr condition, Expr whenTrue, Expr whenFalse) {
    Type tested = condition.type();
    if (tested.isError()
        || TypeRules.mentionsError(whenTrue.type())
        || TypeRules.mentionsError(whenFalse.type())) {
      return null;
    }
    for (Expr branch : List.of(whenTrue, whenFalse)) {
      if (branch instanceof Expr.BlockCall) {
        context.error(
            ErrorId.INVALID_OPERANDS, branch, "'?:' cannot choose a call of a block; use 'if'");
        return null;
      }
    }
    ScalarType component = tested.component();
    if (component == null ? !tested.isPointer() : component.isFloating()) {
      Report report =
          context.error(
              ErrorId.INVALID_CONDITION,
              token,
              "the condition of '?:' must be an integer or a pointer, not "
                  + Wording.quote(tested));
      if (component != null) {
        report.offerToWrap("Compare with zero", condition, "(", ") != 0");
      }
      return null;
    }
    return tested.bare() instanceof VectorType mask
        ? selectedBy(mask, token, whenTrue, whenFalse)
        : common(token, whenTrue, whenFalse);
  }

  private @Nullable Type selectedBy(VectorType mask, int token, Expr whenTrue, Expr whenFalse) {
    ScalarType a = whenTrue.type().arithmetic();
    ScalarType b = whenFalse.type().arithmetic();
    // Two scalars are widened to the condition's length, without the integer promotions.
    Type type =
        a != null && b != null
            ? new VectorType(a.compareTo(b) >= 0 ? a : b, mask.length())
            : common(token, whenTrue, whenFalse);
    if (type == null
        || (type.bare() instanceof VectorType vector
            && vector.length() == mask.length()
            && vector.element().size() == mask.element().size())) {
      return type;
    }
    context.error(
        ErrorId.INVALID_CONDITION,
        token,
        "a condition of type %s cannot select %s: their components must agree in number and size"
            .formatted(Wording.quote(mask), Wording.quote(type)));
    return null;
  }

  private @Nullable Type common(int token, Expr whenTrue, Expr whenFalse) {
    Type a = whenTrue.type().unqualified();
    Type b = whenFalse.type().unqualified();
    ScalarType first = a.arithmetic();
    ScalarType second = b.arithmetic();
    if (first != null && second != null) {
      return first.common(second);
    } else if (a.component() != null && b.component() != null) {
      return context.binaryOperators.commonVector(token, whenTrue, whenFalse);
    } else if ((a.isVoid() && !b.isVector()) || (b.isVoid() && !a.isVector())) {
      return ScalarType.VOID;
    } else if (a.isPointer() && (b.isInteger() || context.conversions.isNullPointer(whenFalse))) {
      return a;
    } else if (b.isPointer() && (a.isInteger() || context.conversions.isNullPointer(whenTrue))) {
      return b;
    } else if (a.bare() instanceof PointerType left && b.bare() instanceof PointerType right) {
      // Clang does not compare the address spaces of a void pointer and another.
      return left.pointee().isVoid() != right.pointee().isVoid()
              || context.binaryOperators.checkOverlap(left, right, token)
          ? commonPointer(left, right)
          : null;
    } else if (Types.same(a, b) && !(a.bare() instanceof BlockType)) {
      return a;
    }
    context.error(
        ErrorId.INVALID_OPERANDS,
        token,
        "'?:' cannot choose between " + Wording.quote(a) + " and " + Wording.quote(b));
    return null;
  }

  private static Type commonPointer(PointerType left, PointerType right) {
    AddressSpace space =
        left.pointeeSpace().includes(right.pointeeSpace())
            ? left.pointeeSpace()
            : right.pointeeSpace();
    Qualifiers qualifiers =
        left.pointee().qualifiers().plus(right.pointee().qualifiers()).in(space);
    Type pointee =
        Types.compatible(left.pointee(), right.pointee())
            ? left.pointee().unqualified()
            : ScalarType.VOID;
    return new PointerType(pointee.qualified(qualifiers));
  }
}

package dev.kiln.lang.binder;

import dev.kiln.lang.targets.Version;
import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.types.OpaqueType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.Types;
import dev.kiln.lang.types.VectorType;
import dev.kiln.lang.xtext.ast.BinaryExpression;
import dev.kiln.lang.xtext.ast.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The operators with two operands, on numbers, vectors and pointers (OpenCL C 6.3). */
final class BinaryOperators {
  private final Context context;

  BinaryOperators(Context context) {
    this.context = context;
  }

  /** A long sum leans left, so its left edge is followed in a loop. */
  Expr bind(BinaryExpression outermost) {
    if (!(outermost.getLeft() instanceof BinaryExpression)) {
      return bindRight(context.expressions.value(outermost.getLeft()), outermost);
    }
    List<BinaryExpression> chain = new ArrayList<>();
    Expression leftmost = outermost;
    while (leftmost instanceof BinaryExpression binary) {
      chain.add(binary);
      leftmost = binary.getLeft();
    }
    Expr result = context.expressions.value(leftmost);
    for (int i = chain.size() - 1; i >= 0; i--) {
      result = bindRight(result, chain.get(i));
    }
    return result;
  }

  private Expr bindRight(Expr left, BinaryExpression syntax) {
    BinaryOperator operator = Objects.requireNonNull(BinaryOperator.of(syntax.getOperator()));
    return apply(
        operator, syntax.getMainToken(), left, context.expressions.value(syntax.getRight()));
  }

  /** A {@link Expr.Binary}, or an invalid expression. */
  Expr apply(BinaryOperator operator, int token, Expr left, Expr right) {
    ScalarType a = left.type().arithmetic();
    ScalarType b = right.type().arithmetic();
    Expr result;
    if (a != null && b != null) {
      result = onNumbers(operator, left, a, right, b);
    } else if (TypeRules.mentionsError(left.type()) || TypeRules.mentionsError(right.type())) {
      result = invalid(left, right);
    } else if (left.type().isVector() || right.type().isVector()) {
      result = onVectors(operator, token, left, right);
    } else {
      result = onPointers(operator, token, left, right);
    }
    if (result != null) {
      return result;
    }
    context.error(
        ErrorId.INVALID_OPERANDS,
        token,
        "'%s' cannot take %s and %s%s"
            .formatted(
                operator.spelling(),
                Wording.quote(left.type()),
                Wording.quote(right.type()),
                advice(operator, left, right)));
    return invalid(left, right);
  }

  private static String advice(BinaryOperator operator, Expr left, Expr right) {
    ScalarType a = left.type().component();
    ScalarType b = right.type().component();
    if (a == null || b == null || !operator.needsIntegers()) {
      return "";
    } else if (a.isInteger() && b.isInteger()) {
      return ": the count must be a scalar, or a vector as long as the one that is shifted";
    }
    return operator == BinaryOperator.REMAINDER
        ? "; use fmod() for floating-point numbers"
        : ": it needs integers";
  }

  private @Nullable Expr onNumbers(
      BinaryOperator operator, Expr left, ScalarType a, Expr right, ScalarType b) {
    if (!acceptsComponents(operator, a, b)) {
      return null;
    } else if (operator.isLogical()) {
      return binary(ScalarType.INT, operator, left, right);
    } else if (operator.isShift()) {
      return binary(
          a.promoted(),
          operator,
          Conversions.convert(left, a.promoted()),
          Conversions.convert(right, b.promoted()));
    }
    ScalarType common = a.common(b);
    Type type = operator.isComparison() ? ScalarType.INT : common;
    return binary(
        type, operator, Conversions.convert(left, common), Conversions.convert(right, common));
  }

  private boolean acceptsComponents(BinaryOperator operator, ScalarType a, ScalarType b) {
    return (!a.isFloating() && !b.isFloating())
        || !(operator.needsIntegers() || (operator.isLogical() && !context.atLeast(Version.CL1_2)));
  }

  private @Nullable Expr onVectors(BinaryOperator operator, int token, Expr left, Expr right) {
    ScalarType a = left.type().component();
    ScalarType b = right.type().component();
    if (a == null || b == null || !acceptsComponents(operator, a, b)) {
      return null;
    } else if (operator.isShift()) {
      if (!(left.type().bare() instanceof VectorType shifted)
          || (right.type().bare() instanceof VectorType count
              && count.length() != shifted.length())) {
        return null;
      }
      Expr count = Conversions.convert(right, new VectorType(b, shifted.length()));
      return binary(left.type().unqualified(), operator, left, count);
    }
    Type common = commonVector(token, left, right);
    if (common == null) {
      return invalid(left, right);
    }
    Type type =
        operator.isComparison() || operator.isLogical() ? TypeRules.truthType(common) : common;
    return binary(
        type, operator, Conversions.convert(left, common), Conversions.convert(right, common));
  }

  /** The type that a vector and a number or another vector share (6.2.6); null after an error. */
  @Nullable Type commonVector(int token, Expr left, Expr right) {
    Expr vector = left.type().isVector() ? left : right;
    Expr other = left.type().isVector() ? right : left;
    VectorType type = (VectorType) vector.type().bare();
    ScalarType scalar = other.type().arithmetic();
    if (scalar != null ? scalar.compareTo(type.element()) <= 0 : Types.same(type, other.type())) {
      return vector.type().unqualified();
    }
    String both = Wording.quote(left.type()) + " and " + Wording.quote(right.type());
    if (other.type().bare() instanceof VectorType second) {
      Report report =
          context.error(
              ErrorId.VECTOR_CONVERSION,
              token,
              "cannot combine " + both + ": vectors do not convert implicitly");
      boolean keepsFirst = type.element().compareTo(second.element()) >= 0;
      ExplicitConversion.offer(
          report, context.tokens, keepsFirst ? other : vector, keepsFirst ? type : second);
    } else {
      String element = type.element().spelling();
      Report report =
          context.error(
              ErrorId.VECTOR_CONVERSION,
              token,
              "cannot combine "
                  + both
                  + ": the scalar would have to be narrowed to '"
                  + element
                  + "'");
      ExplicitConversion.offer(report, context.tokens, other, type.element());
    }
    return null;
  }

  private @Nullable Expr onPointers(BinaryOperator operator, int token, Expr left, Expr right) {
    Type a = left.type().bare();
    Type b = right.type().bare();
    if (operator.isLogical()) {
      return TypeRules.isScalar(a) && TypeRules.isScalar(b)
          ? binary(ScalarType.INT, operator, left, right)
          : null;
    } else if (operator.isComparison()) {
      return compare(operator, token, left, right);
    } else if (operator != BinaryOperator.ADD && operator != BinaryOperator.SUBTRACT) {
      return null;
    }
    Type type;
    if (a instanceof PointerType first && b instanceof PointerType second) {
      if (operator == BinaryOperator.ADD || !Types.compatible(first.pointee(), second.pointee())) {
        return null;
      } else if (!checkOverlap(first, second, token)) {
        return invalid(left, right);
      }
      type = context.dialect.differenceType;
    } else if (a.isPointer() && b.isInteger()) {
      type = left.type().unqualified();
    } else if (a.isInteger() && b.isPointer() && operator == BinaryOperator.ADD) {
      type = right.type().unqualified();
    } else {
      return null;
    }
    return checkSteppable((PointerType) (a.isPointer() ? a : b), token)
        ? binary(type, operator, left, right)
        : invalid(left, right);
  }

  private @Nullable Expr compare(BinaryOperator operator, int token, Expr left, Expr right) {
    Type a = left.type().bare();
    Type b = right.type().bare();
    boolean hasNull =
        context.conversions.isNullPointer(left) || context.conversions.isNullPointer(right);
    if (a instanceof PointerType first && b instanceof PointerType second) {
      if (!hasNull && !checkOverlap(first, second, token)) {
        return invalid(left, right);
      }
    } else if (!(a.isPointer() && b.isInteger()) && !(a.isInteger() && b.isPointer())) {
      boolean areHandles =
          (a == OpaqueType.CLK_EVENT && b == OpaqueType.CLK_EVENT)
              || (a == OpaqueType.QUEUE && b == OpaqueType.QUEUE)
              || (hasNull && (a == OpaqueType.QUEUE || b == OpaqueType.QUEUE));
      if (!areHandles) {
        return null;
      }
    }
    return binary(ScalarType.INT, operator, left, right);
  }

  /** Reports, and is false, if the two pointers can never point into the same memory. */
  boolean checkOverlap(PointerType first, PointerType second, int token) {
    if (first.pointeeSpace().overlaps(second.pointeeSpace())) {
      return true;
    }
    context.error(
        ErrorId.ADDRESS_SPACE_MISMATCH,
        token,
        "cannot combine a pointer to %s memory with one to %s memory"
            .formatted(first.pointeeSpace().spelling(), second.pointeeSpace().spelling()));
    return false;
  }

  /** Reports, and is false, if the pointee has no size. GNU C gives void the size 1. */
  boolean checkSteppable(PointerType pointer, int token) {
    return pointer.pointee().isVoid()
        || context.requireComplete(pointer.pointee(), token, token, "what this pointer points to");
  }

  private static Expr binary(Type type, BinaryOperator operator, Expr left, Expr right) {
    return new Expr.Binary(left.first(), right.last(), type, operator, left, right);
  }

  private static Expr invalid(Expr left, Expr right) {
    return new Expr.Invalid(left.first(), right.last(), List.of(left, right));
  }
}

package dev.kiln.run.expression;

import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.run.data.DataException;
import dev.kiln.run.data.Scalar;
import java.util.function.DoubleBinaryOperator;
import java.util.function.LongBinaryOperator;

/** OpenCL C's binary operators, on operands that already have their common type. */
final class Operators {
  private Operators() {}

  /** A comparison or a logical operator gives 1 or 0. */
  static Lane apply(BinaryOperator operator, Lane left, Lane right) {
    Scalar type = left.scalar();
    if (operator == BinaryOperator.AND) {
      return left.choose(right.truth(), Lane.of(Scalar.INT, 0));
    } else if (operator == BinaryOperator.OR) {
      return left.choose(Lane.of(Scalar.INT, 1), right.truth());
    } else if (operator.isComparison()) {
      return left.combine(right, Scalar.INT, comparison(operator, type));
    } else if (type.isFloating()) {
      return floating(left, right, arithmetic(operator));
    }
    LongBinaryOperator exact = integer(operator, type);
    return left.combine(
        right,
        type,
        type.bytes() == Long.BYTES ? exact : (a, b) -> type.wrap(exact.applyAsLong(a, b)));
  }

  /** A double has over twice a float's digits, so rounding its result again changes nothing. */
  static Lane floating(Lane left, Lane right, DoubleBinaryOperator operation) {
    Scalar type = left.scalar();
    Scalar rightType = right.scalar();
    return left.combine(
        right,
        type,
        (a, b) ->
            type.fromDouble(operation.applyAsDouble(type.toDouble(a), rightType.toDouble(b))));
  }

  private static DoubleBinaryOperator arithmetic(BinaryOperator operator) {
    return switch (operator) {
      case ADD -> (a, b) -> a + b;
      case SUBTRACT -> (a, b) -> a - b;
      case MULTIPLY -> (a, b) -> a * b;
      default -> (a, b) -> a / b;
    };
  }

  private static LongBinaryOperator integer(BinaryOperator operator, Scalar type) {
    boolean huge = type == Scalar.ULONG;
    // A shift uses only the low bits of its count (OpenCL C 6.3.j).
    int mask = 8 * type.bytes() - 1;
    return switch (operator) {
      case ADD -> (a, b) -> a + b;
      case SUBTRACT -> (a, b) -> a - b;
      case MULTIPLY -> (a, b) -> a * b;
      case DIVIDE -> huge ? (a, b) -> Long.divideUnsigned(a, divisor(b)) : (a, b) -> a / divisor(b);
      case REMAINDER ->
          huge ? (a, b) -> Long.remainderUnsigned(a, divisor(b)) : (a, b) -> a % divisor(b);
      case SHIFT_LEFT -> (a, b) -> a << (b & mask);
      case SHIFT_RIGHT -> huge ? (a, b) -> a >>> (b & mask) : (a, b) -> a >> (b & mask);
      case BIT_AND -> (a, b) -> a & b;
      case BIT_XOR -> (a, b) -> a ^ b;
      default -> (a, b) -> a | b;
    };
  }

  private static LongBinaryOperator comparison(BinaryOperator operator, Scalar type) {
    if (type.isFloating()) {
      return (a, b) -> holds(operator, type.toDouble(a), type.toDouble(b));
    }
    return (a, b) ->
        holds(operator, type == Scalar.ULONG ? Long.compareUnsigned(a, b) : Long.compare(a, b), 0);
  }

  private static long holds(BinaryOperator operator, double a, double b) {
    boolean holds =
        switch (operator) {
          case LESS -> a < b;
          case GREATER -> a > b;
          case LESS_OR_EQUAL -> a <= b;
          case GREATER_OR_EQUAL -> a >= b;
          case EQUAL -> a == b;
          default -> a != b;
        };
    return holds ? 1 : 0;
  }

  private static long divisor(long value) {
    if (value == 0) {
      throw new DataException("division by zero");
    }
    return value;
  }
}

package dev.kiln.run.expression;

import dev.kiln.run.data.DataException;
import dev.kiln.run.data.Scalar;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/**
 * One number of an expression, as a function from the element index to the {@linkplain Scalar bits}
 * of its value. A lane that does not depend on the index is worked out once.
 */
public record Lane(Scalar scalar, LongUnaryOperator function, boolean isConstant) {
  public static final Lane INDEX = new Lane(Scalar.LONG, index -> index, false);

  public static Lane of(Scalar scalar, long bits) {
    return new Lane(scalar, index -> bits, true);
  }

  static Lane folded(Scalar scalar, LongUnaryOperator function, boolean isConstant) {
    try {
      return isConstant ? of(scalar, function.applyAsLong(0)) : new Lane(scalar, function, false);
    } catch (DataException e) {
      // A division by zero may lie in a branch that is never taken.
      return new Lane(scalar, function, false);
    }
  }

  public long at(long index) {
    return function.applyAsLong(index);
  }

  public boolean isTrueAt(long index) {
    return scalar.isFloating() ? scalar.toDouble(at(index)) != 0 : at(index) != 0;
  }

  /** Converted by C's rules. */
  public Lane to(Scalar target) {
    return target == scalar ? this : map(target, bits -> target.convert(scalar, bits));
  }

  public Lane map(Scalar result, LongUnaryOperator operation) {
    return folded(result, index -> operation.applyAsLong(function.applyAsLong(index)), isConstant);
  }

  Lane combine(Lane right, Scalar result, LongBinaryOperator operation) {
    if (right.isConstant && !isConstant) {
      long constant = right.at(0);
      return new Lane(
          result, index -> operation.applyAsLong(function.applyAsLong(index), constant), false);
    }
    return folded(
        result,
        index ->
            operation.applyAsLong(function.applyAsLong(index), right.function.applyAsLong(index)),
        isConstant && right.isConstant);
  }

  /** With this lane as the condition; only the chosen side is worked out. */
  Lane choose(Lane whenTrue, Lane whenFalse) {
    if (isConstant) {
      return isTrueAt(0) ? whenTrue : whenFalse;
    }
    return new Lane(
        whenTrue.scalar, index -> (isTrueAt(index) ? whenTrue : whenFalse).at(index), false);
  }

  /** 1 or 0. */
  Lane truth() {
    return choose(of(Scalar.INT, 1), of(Scalar.INT, 0));
  }
}

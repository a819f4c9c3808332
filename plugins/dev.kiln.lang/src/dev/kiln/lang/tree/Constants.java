package dev.kiln.lang.tree;

import dev.kiln.lang.symbols.Constant;
import dev.kiln.lang.symbols.Constant.Floating;
import dev.kiln.lang.symbols.Constant.Integral;
import dev.kiln.lang.symbols.EnumeratorSymbol;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Works out the values of scalar expressions, folding what clang folds. */
public final class Constants {
  private Constants() {}

  /** The value of an integer expression, if it is known at compile time. */
  public static OptionalLong integerOf(Expr expression) {
    return valueOf(expression) instanceof Integral integral
        ? OptionalLong.of(integral.value())
        : OptionalLong.empty();
  }

  /** The value; null if it is not known at compile time, or no scalar. */
  public static @Nullable Constant valueOf(Expr expression) {
    if (expression instanceof Expr.IntegerLiteral literal) {
      return new Integral(literal.value());
    } else if (expression instanceof Expr.FloatLiteral literal) {
      return new Floating(literal.value());
    } else if (expression instanceof Expr.Name name) {
      return valueOf(name.symbol());
    } else if (expression instanceof Expr.Parenthesized parenthesized) {
      return valueOf(parenthesized.inner());
    } else if (expression instanceof Expr.Binary binary) {
      return valueOfChain(binary);
    } else if (expression instanceof Expr.Conversion conversion) {
      return converted(conversion.operand(), conversion.type());
    } else if (expression instanceof Expr.Cast cast) {
      return converted(cast.operand(), cast.type());
    } else if (expression instanceof Expr.Unary unary) {
      return valueOfUnary(unary);
    } else if (expression instanceof Expr.TypeQuery query) {
      return new Integral(query.value());
    } else if (expression instanceof Expr.Conditional conditional) {
      Constant condition = valueOf(conditional.condition());
      if (condition == null) {
        return null;
      }
      Expr whenTrue = Objects.requireNonNullElse(conditional.whenTrue(), conditional.condition());
      return converted(condition.isZero() ? conditional.whenFalse() : whenTrue, conditional.type());
    } else if (expression instanceof Expr.Comma comma) {
      boolean allKnown = comma.items().stream().allMatch(item -> valueOf(item) != null);
      return allKnown ? valueOf(comma.items().get(comma.items().size() - 1)) : null;
    } else if (expression instanceof Expr.InitializerList list && list.values().size() == 1) {
      return converted(list.values().get(0), list.type());
    }
    return expression instanceof Expr.BuiltinCall call ? valueOfCall(call) : null;
  }

  /** The compiler's own functions on integers are constant; those of OpenCL C are not. */
  private static @Nullable Constant valueOfCall(Expr.BuiltinCall call) {
    if (!call.name().startsWith("__builtin_") || call.arguments().isEmpty()) {
      return null;
    }
    Expr argument = call.arguments().get(0);
    ScalarType type = argument.type().arithmetic();
    Constant value = valueOf(argument);
    if (call.name().equals("__builtin_constant_p")) {
      return value == null ? null : truth(true);
    } else if (type == null || !(value instanceof Integral)) {
      return null;
    }
    long bits = ((Integral) value).value();
    return switch (call.name()) {
      case "__builtin_expect" -> value;
      case "__builtin_popcount", "__builtin_popcountl", "__builtin_popcountll" ->
          new Integral(Long.bitCount(bits));
      case "__builtin_ctz", "__builtin_ctzl", "__builtin_ctzll" ->
          bits == 0 ? null : new Integral(Long.numberOfTrailingZeros(bits));
      case "__builtin_clz", "__builtin_clzl", "__builtin_clzll" ->
          bits == 0
              ? null
              : new Integral(Long.numberOfLeadingZeros(bits) - Long.SIZE + type.bits());
      default -> null;
    };
  }

  private static @Nullable Constant valueOf(Symbol symbol) {
    if (symbol instanceof EnumeratorSymbol enumerator) {
      return new Integral(enumerator.value());
    }
    return symbol instanceof VariableSymbol variable ? variable.value() : null;
  }

  private static @Nullable Constant converted(Expr operand, Type type) {
    ScalarType from = operand.type().arithmetic();
    ScalarType to = type.arithmetic();
    Constant value = from == null || to == null ? null : valueOf(operand);
    if (value == null || from == null || to == null) {
      return null;
    } else if (to == ScalarType.BOOL) {
      return truth(!value.isZero());
    } else if (value instanceof Integral integral) {
      long bits = integral.value();
      boolean isHuge = bits < 0 && from.isUnsigned();
      return to.isInteger()
          ? new Integral(to.wrap(bits))
          : rounded(isHuge ? 0x1p64 + (double) bits : (double) bits, to);
    }
    double number = ((Floating) value).value();
    if (to.isFloating()) {
      return rounded(number, to);
    }
    boolean isHuge = number >= 0x1p63 && to.isUnsigned();
    return new Integral(to.wrap((long) (isHuge ? number - 0x1p64 : number)));
  }

  private static @Nullable Constant valueOfUnary(Expr.Unary unary) {
    ScalarType type = unary.type().arithmetic();
    Constant operand = valueOf(unary.operand());
    if (type == null || operand == null) {
      return null;
    }
    return switch (unary.operator()) {
      case PLUS -> operand;
      case NOT -> truth(operand.isZero());
      case NEGATE ->
          operand instanceof Integral integral
              ? new Integral(type.wrap(-integral.value()))
              : new Floating(-((Floating) operand).value());
      case COMPLEMENT ->
          operand instanceof Integral integral ? new Integral(type.wrap(~integral.value())) : null;
      default -> null;
    };
  }

  /** A long sum leans left, so its left edge is followed in a loop. */
  private static @Nullable Constant valueOfChain(Expr.Binary outermost) {
    Deque<Expr.Binary> chain = new ArrayDeque<>();
    Expr leftmost = outermost;
    while (leftmost instanceof Expr.Binary binary) {
      chain.push(binary);
      leftmost = binary.left();
    }
    Constant value = valueOf(leftmost);
    while (value != null && !chain.isEmpty()) {
      value = apply(chain.pop(), value);
    }
    return value;
  }

  private static @Nullable Constant apply(Expr.Binary binary, Constant left) {
    BinaryOperator operator = binary.operator();
    ScalarType type = binary.left().type().arithmetic();
    if (type == null || binary.type().arithmetic() == null) {
      return null;
    } else if (operator.isLogical() && left.isZero() == (operator == BinaryOperator.AND)) {
      return truth(!left.isZero());
    }
    Constant right = valueOf(binary.right());
    if (right != null && operator.isLogical()) {
      return truth(!right.isZero());
    } else if (left instanceof Integral a && right instanceof Integral b) {
      return applyToIntegers(operator, a.value(), b.value(), type);
    } else if (left instanceof Floating a && right instanceof Floating b) {
      return applyToFloats(operator, a.value(), b.value(), type);
    }
    return null;
  }

  private static @Nullable Constant applyToIntegers(
      BinaryOperator operator, long a, long b, ScalarType type) {
    boolean unsigned = type.isUnsigned();
    if (b == 0 && (operator == BinaryOperator.DIVIDE || operator == BinaryOperator.REMAINDER)) {
      return null;
    } else if (operator.isComparison()) {
      return applyToFloats(
          operator, unsigned ? Long.compareUnsigned(a, b) : Long.compare(a, b), 0, type);
    }
    // A shift uses only the low bits of its count (OpenCL C 6.3.j).
    int count = (int) b & (type.bits() - 1);
    long result =
        switch (operator) {
          case MULTIPLY -> a * b;
          case DIVIDE -> unsigned ? Long.divideUnsigned(a, b) : a / b;
          case REMAINDER -> unsigned ? Long.remainderUnsigned(a, b) : a % b;
          case ADD -> a + b;
          case SUBTRACT -> a - b;
          case SHIFT_LEFT -> a << count;
          case SHIFT_RIGHT -> unsigned ? a >>> count : a >> count;
          case BIT_AND -> a & b;
          case BIT_XOR -> a ^ b;
          default -> a | b;
        };
    return new Integral(type.wrap(result));
  }

  private static @Nullable Constant applyToFloats(
      BinaryOperator operator, double a, double b, ScalarType type) {
    return switch (operator) {
      case MULTIPLY -> rounded(a * b, type);
      case DIVIDE -> rounded(a / b, type);
      case ADD -> rounded(a + b, type);
      case SUBTRACT -> rounded(a - b, type);
      case LESS -> truth(a < b);
      case GREATER -> truth(a > b);
      case LESS_OR_EQUAL -> truth(a <= b);
      case GREATER_OR_EQUAL -> truth(a >= b);
      case EQUAL -> truth(a == b);
      case NOT_EQUAL -> truth(a != b);
      default -> null;
    };
  }

  private static Constant rounded(double value, ScalarType type) {
    return new Floating(type.size() <= Float.BYTES ? (float) value : value);
  }

  private static Constant truth(boolean value) {
    return new Integral(value ? 1 : 0);
  }
}

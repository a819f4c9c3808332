package dev.kiln.run.host;

import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.host.Code.Binding;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spells OpenCL C's arithmetic in one language, so that it gives the same numbers. */
abstract class Arithmetic {

  /** The name of a number type. */
  abstract String type(Scalar scalar);

  /** A literal of just this type. */
  abstract String spell(Scalar scalar, long bits);

  abstract Code cast(Code value, Scalar to);

  /** A function of C's math.h, on doubles. */
  abstract String mathFunction(String name);

  /** Both operands have one type; a shift's count is within range. */
  Code operate(BinaryOperator operator, Code left, Code right) {
    return infix(operator, operator.spelling(), left, right);
  }

  Code choose(Code condition, Code whenTrue, Code whenFalse) {
    return new Code(
        condition.text()
            + " ? "
            + whenTrue.within(Binding.SUM)
            + " : "
            + whenFalse.within(Binding.SUM),
        whenTrue.scalar(),
        Binding.OTHER);
  }

  Code floatingRemainder(Code left, Code right) {
    return call(mathFunction("fmod"), Scalar.DOUBLE, left, right);
  }

  Code not(Code condition) {
    return new Code("!" + condition.within(Binding.ATOM), Scalar.INT, Binding.CONDITION);
  }

  /** The text for a place that gives it its type, where a literal needs no suffix. */
  String bare(Code value) {
    Long bits = value.bits();
    boolean small = bits != null && !value.scalar().isFloating() && bits >= 0 && bits <= 127;
    boolean plainLong =
        bits != null
            && value.scalar() == Scalar.LONG
            && bits > Integer.MIN_VALUE
            && bits <= Integer.MAX_VALUE;
    return plainLong || (small && value.scalar().bytes() >= Integer.BYTES)
        ? String.valueOf(bits)
        : value.text();
  }

  final Code literal(Scalar scalar, long bits) {
    String text = spell(scalar, bits);
    return new Code(
        text,
        scalar,
        text.startsWith("-") || text.startsWith("(") ? Binding.UNARY : Binding.ATOM,
        bits);
  }

  final Code whole(long value) {
    return literal(Scalar.LONG, value);
  }

  final Code real(double value) {
    return literal(Scalar.DOUBLE, Double.doubleToLongBits(value));
  }

  final Code convert(Code value, Scalar to) {
    if (value.isCondition()) {
      return choose(value, convert(whole(1), to), convert(whole(0), to));
    } else if (value.scalar() == to) {
      return value;
    }
    return value.bits() != null
        ? literal(to, to.convert(value.scalar(), value.bits()))
        : cast(value, to);
  }

  final Code condition(Code value) {
    return value.isCondition() ? value : binary(BinaryOperator.NOT_EQUAL, value, whole(0));
  }

  /** The right operand takes the left one's type. */
  final Code binary(BinaryOperator operator, Code left, Code right) {
    if (operator.isLogical()) {
      return operate(operator, condition(left), condition(right));
    }
    Code first = convert(left, left.scalar());
    Code second = convert(right, left.scalar());
    if (operator.isShift()) {
      // A shift uses only the low bits of its count (OpenCL C 6.3.j).
      long mask = 8L * left.scalar().bytes() - 1;
      second =
          second.bits() != null
              ? literal(second.scalar(), second.bits() & mask)
              : binary(BinaryOperator.BIT_AND, second, whole(mask));
    }
    return operate(operator, first, second);
  }

  final Code prefix(String operator, Code operand) {
    return new Code(
        operator + convert(operand, operand.scalar()).within(Binding.ATOM),
        operand.scalar(),
        Binding.UNARY);
  }

  final Code call(String function, Scalar result, Code... arguments) {
    return Code.atom(
        function + Stream.of(arguments).map(Code::text).collect(Collectors.joining(", ", "(", ")")),
        result);
  }

  final Code infix(BinaryOperator operator, String spelling, Code left, Code right) {
    Binding binding =
        switch (operator) {
          case MULTIPLY, DIVIDE, REMAINDER -> Binding.PRODUCT;
          case ADD, SUBTRACT -> Binding.SUM;
          default ->
              operator.isComparison() || operator.isLogical() ? Binding.CONDITION : Binding.OTHER;
        };
    Binding onTheLeft =
        binding == Binding.OTHER
            ? Binding.UNARY
            : binding == Binding.CONDITION ? Binding.SUM : binding;
    Binding onTheRight =
        binding == Binding.SUM
            ? Binding.PRODUCT
            : binding == Binding.CONDITION ? Binding.SUM : Binding.UNARY;
    // One operand that is no literal gives the type to the other.
    boolean typed = !operator.isShift() && (left.bits() == null || right.bits() == null);
    String first =
        typed && left.bits() != null && left.scalar() == Scalar.LONG
            ? bare(left)
            : left.within(onTheLeft);
    String second =
        typed && right.bits() != null && right.scalar() == Scalar.LONG
            ? bare(right)
            : right.within(onTheRight);
    return new Code(
        first + " " + spelling + " " + second,
        binding == Binding.CONDITION ? Scalar.INT : left.scalar(),
        binding);
  }

  /**
   * Digits that all three languages read as a floating-point number, or else the names for infinity
   * and NaN.
   */
  static String floating(Scalar scalar, long bits, String suffix, String infinity, String nan) {
    double value = scalar.toDouble(bits);
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? nan : (value < 0 ? "-" : "") + infinity;
    }
    return (scalar == Scalar.FLOAT ? Float.toString((float) value) : Double.toString(value))
        + suffix;
  }
}

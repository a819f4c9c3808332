package dev.kiln.run.host;

import static dev.kiln.lang.tree.BinaryOperator.ADD;
import static dev.kiln.lang.tree.BinaryOperator.DIVIDE;
import static dev.kiln.lang.tree.BinaryOperator.LESS;
import static dev.kiln.lang.tree.BinaryOperator.MULTIPLY;
import static dev.kiln.lang.tree.BinaryOperator.NOT_EQUAL;
import static dev.kiln.lang.tree.BinaryOperator.OR;
import static dev.kiln.lang.tree.BinaryOperator.SUBTRACT;

import dev.kiln.run.data.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Translates the builtins that work lane by lane. As in a run, floating-point ones are worked out
 * in double and rounded once.
 */
record BuiltinCode(Arithmetic arithmetic) {
  /** Those that C, Java and NumPy all have. */
  private static final Set<String> COMMON =
      Set.copyOf(
          Template.wordsOf(
              "sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log10 log1p sqrt cbrt pow hypot fabs floor ceil rint copysign"));

  /** Empty for a builtin that has no translation. */
  Optional<Code> call(String builtin, List<Code> given, Scalar result) {
    String name = builtin.replaceFirst("^(native|half)_", "").replaceFirst("^pow[nr]$", "pow");
    if (name.matches("convert_[a-z]+\\d*")) {
      return Optional.of(arithmetic.convert(given.get(0), result));
    }
    Code value =
        inDouble(
            name,
            given.stream()
                .map(argument -> arithmetic.convert(argument, Scalar.DOUBLE))
                .toArray(Code[]::new));
    if (value == null && given.get(0).scalar().bytes() >= Integer.BYTES) {
      value =
          inOwnType(
              name,
              given.stream()
                  .map(argument -> arithmetic.convert(argument, argument.scalar()))
                  .toList());
    }
    return Optional.ofNullable(value).map(code -> arithmetic.convert(code, result));
  }

  /** The sum of the lanes' products. */
  Code dot(List<Code> left, List<Code> right) {
    return IntStream.range(0, left.size())
        .mapToObj(
            lane ->
                arithmetic.binary(
                    MULTIPLY, arithmetic.convert(left.get(lane), Scalar.DOUBLE), right.get(lane)))
        .reduce((sum, term) -> arithmetic.binary(ADD, sum, term))
        .orElseThrow();
  }

  Code math(String name, Code... arguments) {
    return arithmetic.call(arithmetic.mathFunction(name), Scalar.DOUBLE, arguments);
  }

  private @Nullable Code inDouble(String name, Code[] arguments) {
    Code x = arguments[0];
    Code y = arguments[arguments.length - 1];
    return switch (name) {
      case "exp2" -> math("pow", arithmetic.real(2), x);
      case "exp10" -> math("pow", arithmetic.real(10), x);
      case "rsqrt" -> arithmetic.binary(DIVIDE, arithmetic.real(1), math("sqrt", x));
      case "recip" -> arithmetic.binary(DIVIDE, arithmetic.real(1), x);
      case "divide" -> arithmetic.binary(DIVIDE, x, y);
      case "radians" -> arithmetic.binary(MULTIPLY, x, arithmetic.real(Math.toRadians(1)));
      case "degrees" -> arithmetic.binary(MULTIPLY, x, arithmetic.real(Math.toDegrees(1)));
      case "trunc" -> math("copysign", math("floor", math("fabs", x)), x);
      // The double just under a half, so that the sum cannot round up by itself.
      case "round" ->
          math(
              "copysign",
              math(
                  "floor",
                  arithmetic.binary(ADD, math("fabs", x), arithmetic.real(Math.nextDown(0.5)))),
              x);
      case "step" ->
          arithmetic.choose(arithmetic.binary(LESS, y, x), arithmetic.real(0), arithmetic.real(1));
      case "fmod" -> arithmetic.floatingRemainder(x, y);
      default -> COMMON.contains(name) ? math(name, arguments) : null;
    };
  }

  private @Nullable Code inOwnType(String name, List<Code> arguments) {
    Code x = arguments.get(0);
    Code y = arguments.get(Math.min(1, arguments.size() - 1));
    Code z = arguments.get(arguments.size() - 1);
    return switch (name) {
      case "min" -> lesser(x, y);
      case "max" -> greater(x, y);
      case "fmin" ->
          arithmetic.choose(
              arithmetic.binary(
                  OR, arithmetic.binary(LESS, y, x), arithmetic.binary(NOT_EQUAL, x, x)),
              y,
              x);
      case "fmax" ->
          arithmetic.choose(
              arithmetic.binary(
                  OR, arithmetic.binary(LESS, x, y), arithmetic.binary(NOT_EQUAL, x, x)),
              y,
              x);
      case "clamp" -> lesser(greater(x, y), z);
      case "abs" -> x.scalar().isSignedInteger() ? greater(x, arithmetic.prefix("-", x)) : x;
      case "mul24" -> arithmetic.binary(MULTIPLY, x, y);
      case "mad", "mad24" -> arithmetic.binary(ADD, arithmetic.binary(MULTIPLY, x, y), z);
      case "mix" ->
          arithmetic.binary(
              ADD, x, arithmetic.binary(MULTIPLY, arithmetic.binary(SUBTRACT, y, x), z));
      default -> null;
    };
  }

  private Code lesser(Code x, Code y) {
    return arithmetic.choose(arithmetic.binary(LESS, y, x), y, x);
  }

  private Code greater(Code x, Code y) {
    return arithmetic.choose(arithmetic.binary(LESS, x, y), y, x);
  }
}

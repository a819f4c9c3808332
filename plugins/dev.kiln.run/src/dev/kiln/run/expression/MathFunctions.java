package dev.kiln.run.expression;

import static java.util.Map.entry;

import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.run.data.DataException;
import dev.kiln.run.data.Scalar;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/**
 * The builtins that work lane by lane. Floating-point ones are worked out in double precision and
 * rounded once, which makes them a fair reference for a kernel's.
 */
final class MathFunctions {
  private static final Map<String, DoubleUnaryOperator> OF_ONE =
      Map.ofEntries(
          entry("acos", Math::acos),
          entry("asin", Math::asin),
          entry("atan", Math::atan),
          entry("cbrt", Math::cbrt),
          entry("ceil", Math::ceil),
          entry("cos", Math::cos),
          entry("cosh", Math::cosh),
          entry("cospi", x -> sinpi(0.5 - Math.abs(Math.IEEEremainder(x, 2)))),
          entry("degrees", Math::toDegrees),
          entry("exp", Math::exp),
          entry("exp10", x -> Math.pow(10, x)),
          entry("exp2", x -> Math.pow(2, x)),
          entry("expm1", Math::expm1),
          entry("fabs", Math::abs),
          entry("floor", Math::floor),
          entry("log", Math::log),
          entry("log10", Math::log10),
          entry("log1p", Math::log1p),
          entry("log2", MathFunctions::log2),
          entry("radians", Math::toRadians),
          entry("recip", x -> 1 / x),
          entry("rint", Math::rint),
          entry("round", x -> Math.abs(x % 1) == 0.5 ? x + x % 1 : Math.rint(x)),
          entry("rsqrt", x -> 1 / Math.sqrt(x)),
          entry("sign", x -> Double.isNaN(x) ? 0 : Math.signum(x)),
          entry("sin", Math::sin),
          entry("sinh", Math::sinh),
          entry("sinpi", MathFunctions::sinpi),
          entry("sqrt", Math::sqrt),
          entry("tan", Math::tan),
          entry("tanh", Math::tanh),
          entry("trunc", x -> x < 0 ? Math.ceil(x) : Math.floor(x)));

  private static final Map<String, DoubleBinaryOperator> OF_TWO =
      Map.ofEntries(
          entry("atan2", Math::atan2),
          entry("copysign", Math::copySign),
          entry("divide", (x, y) -> x / y),
          entry("fdim", (x, y) -> x <= y ? 0 : x - y),
          entry("fmax", (x, y) -> Double.isNaN(x) || x < y ? y : x),
          entry("fmin", (x, y) -> Double.isNaN(x) || y < x ? y : x),
          entry("fmod", (x, y) -> x % y),
          entry("hypot", Math::hypot),
          entry("ldexp", (x, n) -> Math.scalb(x, (int) n)),
          entry("pow", Math::pow),
          entry("pown", Math::pow),
          entry("powr", Math::pow),
          entry("remainder", Math::IEEEremainder),
          entry("step", (edge, x) -> x < edge ? 0 : 1));

  private MathFunctions() {}

  static Lane apply(String function, List<Lane> arguments, Scalar result) {
    String name = function.replaceFirst("^(native|half)_", "");
    Lane x = arguments.get(0);
    Scalar type = x.scalar();
    DoubleUnaryOperator ofOne = OF_ONE.get(name);
    DoubleBinaryOperator ofTwo = OF_TWO.get(name);
    if (ofOne != null) {
      return x.map(type, bits -> type.fromDouble(ofOne.applyAsDouble(type.toDouble(bits))));
    } else if (ofTwo != null) {
      return Operators.floating(x, arguments.get(1), ofTwo);
    } else if (name.startsWith("convert_")) {
      return convert(name, x, result);
    }
    Lane y = arguments.get(Math.min(1, arguments.size() - 1));
    Lane z = arguments.get(arguments.size() - 1);
    int width = 8 * type.bytes();
    long mask = -1L >>> (64 - width);
    return switch (name) {
      case "min" -> min(x, y);
      case "max" -> max(x, y);
      case "clamp" -> min(max(x, y), z);
      case "abs" -> x.map(result, bits -> type.isSignedInteger() ? Math.abs(bits) : bits);
      case "popcount" -> x.map(result, bits -> Long.bitCount(bits & mask));
      case "clz" -> x.map(result, bits -> Long.numberOfLeadingZeros(bits & mask) - 64L + width);
      case "ctz" -> x.map(result, bits -> Math.min(width, Long.numberOfTrailingZeros(bits)));
      case "rotate" ->
          x.combine(
              y,
              result,
              (bits, by) ->
                  type.wrap(
                      (bits << (by & (width - 1))) | ((bits & mask) >>> (-by & (width - 1)))));
      case "mul24" -> Operators.apply(BinaryOperator.MULTIPLY, x, y);
      case "mad", "mad24" ->
          Operators.apply(BinaryOperator.ADD, Operators.apply(BinaryOperator.MULTIPLY, x, y), z);
      case "fma" ->
          Lane.folded(
              type,
              index -> fma(type, x.at(index), y.at(index), z.at(index)),
              x.isConstant() && y.isConstant() && z.isConstant());
      case "mix" ->
          Operators.apply(
              BinaryOperator.ADD,
              x,
              Operators.apply(
                  BinaryOperator.MULTIPLY, Operators.apply(BinaryOperator.SUBTRACT, y, x), z));
      default -> throw new DataException("a run file cannot work out '" + function + "'");
    };
  }

  private static Lane min(Lane x, Lane y) {
    return Operators.apply(BinaryOperator.LESS, y, x).choose(y, x);
  }

  private static Lane max(Lane x, Lane y) {
    return Operators.apply(BinaryOperator.LESS, x, y).choose(y, x);
  }

  private static long fma(Scalar type, long x, long y, long z) {
    double a = type.toDouble(x);
    double b = type.toDouble(y);
    double c = type.toDouble(z);
    return type.fromDouble(
        type == Scalar.FLOAT ? Math.fma((float) a, (float) b, (float) c) : Math.fma(a, b, c));
  }

  private static Lane convert(String name, Lane x, Scalar result) {
    Scalar from = x.scalar();
    if (result.isFloating() && name.matches(".*_rt[zpn]")) {
      throw new DataException("a run file cannot work out '" + name + "'");
    } else if (from.isFloating() && !result.isFloating()) {
      DoubleUnaryOperator rounding =
          name.endsWith("_rte")
              ? Math::rint
              : name.endsWith("_rtp")
                  ? Math::ceil
                  : name.endsWith("_rtn") ? Math::floor : value -> value;
      return x.map(result, bits -> result.fromDouble(rounding.applyAsDouble(from.toDouble(bits))));
    } else if (name.contains("_sat")) {
      return x.map(
          result,
          bits ->
              result.holds(from, bits)
                  ? bits
                  : from.isSignedInteger() && bits < 0 ? result.min() : result.max());
    }
    return x.to(result);
  }

  /** Exact at whole and half turns, which sin(pi * x) is not. */
  private static double sinpi(double x) {
    double turn = Math.IEEEremainder(x, 2);
    return Math.sin(Math.PI * (Math.abs(turn) > 0.5 ? Math.copySign(1, turn) - turn : turn));
  }

  /** Exact at powers of two. */
  private static double log2(double x) {
    int exponent = Math.getExponent(x * Math.sqrt(2));
    return exponent + Math.log(Math.scalb(x, -exponent)) / Math.log(2);
  }
}

package dev.kiln.run.host;

import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.host.Code.Binding;

/**
 * An expression is worked out for all indexes at once, with NumPy. Python's own numbers stand for
 * long and double. Both operands always have one type, so NumPy's rules of promotion, which changed
 * in its version 2, never come into play.
 */
final class PythonArithmetic extends Arithmetic {
  @Override
  String type(Scalar scalar) {
    return "np."
        + (scalar.isFloating() ? "float" : scalar.isSignedInteger() ? "int" : "uint")
        + 8 * scalar.bytes();
  }

  @Override
  String spell(Scalar scalar, long bits) {
    return scalar == Scalar.LONG || scalar == Scalar.DOUBLE
        ? digits(scalar, bits)
        : type(scalar) + "(" + digits(scalar, bits) + ")";
  }

  @Override
  String bare(Code value) {
    return value.bits() == null ? value.text() : digits(value.scalar(), value.bits());
  }

  @Override
  Code cast(Code value, Scalar to) {
    return Code.atom("cast(" + value.text() + ", " + type(to) + ")", to);
  }

  @Override
  Code operate(BinaryOperator operator, Code left, Code right) {
    if (operator.isLogical()) {
      return asCondition(
          call(
              operator == BinaryOperator.AND ? "np.logical_and" : "np.logical_or",
              Scalar.INT,
              left,
              right));
    } else if (operator == BinaryOperator.REMAINDER) {
      return call("np.fmod", left.scalar(), left, right);
    } else if (operator == BinaryOperator.DIVIDE && !left.scalar().isFloating()) {
      return call("divide", left.scalar(), left, right);
    }
    return super.operate(operator, left, right);
  }

  @Override
  Code choose(Code condition, Code whenTrue, Code whenFalse) {
    return call("np.where", whenTrue.scalar(), condition, whenTrue, whenFalse);
  }

  @Override
  Code not(Code condition) {
    return asCondition(call("np.logical_not", Scalar.INT, condition));
  }

  @Override
  String mathFunction(String name) {
    return "np." + name.replaceFirst("^a(?=sin|cos|tan)", "arc").replace("pow", "power");
  }

  private static Code asCondition(Code call) {
    return new Code(call.text(), Scalar.INT, Binding.CONDITION);
  }

  private static String digits(Scalar scalar, long bits) {
    return scalar.isFloating() ? floating(scalar, bits, "", "np.inf", "np.nan") : scalar.text(bits);
  }
}

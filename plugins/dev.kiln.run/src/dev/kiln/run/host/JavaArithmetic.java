package dev.kiln.run.host;

import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.host.Code.Binding;

/** Java holds an unsigned number's bits in the signed type of its size, and a half's in a short. */
final class JavaArithmetic extends Arithmetic {
  @Override
  String type(Scalar scalar) {
    return switch (scalar) {
      case CHAR, UCHAR -> "byte";
      case SHORT, USHORT, HALF -> "short";
      case INT, UINT -> "int";
      case LONG, ULONG -> "long";
      case FLOAT, DOUBLE -> scalar.toString();
    };
  }

  @Override
  String spell(Scalar scalar, long bits) {
    return switch (scalar) {
      case FLOAT -> floating(scalar, bits, "f", "Float.POSITIVE_INFINITY", "Float.NaN");
      case DOUBLE -> floating(scalar, bits, "", "Double.POSITIVE_INFINITY", "Double.NaN");
      case ULONG -> bits < 0 ? "0x" + Long.toHexString(bits) + "L" : bits + "L";
      case LONG -> bits + "L";
      case UINT -> bits > Integer.MAX_VALUE ? "0x" + Long.toHexString(bits) : Long.toString(bits);
      case INT -> Long.toString(bits);
      default ->
          "("
              + type(scalar)
              + ") "
              + (scalar == Scalar.HALF ? "0x" + Long.toHexString(bits) : Long.toString(bits));
    };
  }

  @Override
  Code cast(Code value, Scalar to) {
    Scalar from = value.scalar();
    boolean widens = to.isFloating() || to.bytes() > from.bytes();
    if (to == Scalar.HALF) {
      return call("toHalf", to, convert(value, Scalar.DOUBLE));
    } else if (from == Scalar.HALF) {
      return convert(call("fromHalf", Scalar.FLOAT, value), to);
    } else if (from == Scalar.ULONG && widens) {
      return convert(call("unsignedToDouble", Scalar.DOUBLE, value), to);
    } else if (!from.isFloating() && !from.isSignedInteger() && widens) {
      return convert(
          new Code(
              value.within(Binding.UNARY) + " & 0x" + Long.toHexString(from.max()) + "L",
              Scalar.LONG,
              Binding.OTHER),
          to);
    } else if (from.isFloating() && (to == Scalar.ULONG || to == Scalar.UINT)) {
      return convert(call("doubleToUnsigned", Scalar.ULONG, value), to);
    } else if (type(from).equals(type(to))) {
      return new Code(value.text(), to, value.binding());
    }
    return new Code("(" + type(to) + ") " + value.within(Binding.UNARY), to, Binding.UNARY);
  }

  @Override
  Code operate(BinaryOperator operator, Code left, Code right) {
    Scalar scalar = left.scalar();
    String box = scalar == Scalar.UINT ? "Integer." : "Long.";
    if (scalar != Scalar.UINT && scalar != Scalar.ULONG) {
      return super.operate(operator, left, right);
    }
    return switch (operator) {
      case DIVIDE -> call(box + "divideUnsigned", scalar, left, right);
      case REMAINDER -> call(box + "remainderUnsigned", scalar, left, right);
      case SHIFT_RIGHT -> infix(operator, ">>>", left, right);
      case LESS, GREATER, LESS_OR_EQUAL, GREATER_OR_EQUAL ->
          super.operate(
              operator,
              call(box + "compareUnsigned", Scalar.INT, left, right),
              literal(Scalar.INT, 0));
      default -> super.operate(operator, left, right);
    };
  }

  @Override
  Code floatingRemainder(Code left, Code right) {
    return operate(BinaryOperator.REMAINDER, left, right);
  }

  @Override
  String mathFunction(String name) {
    return "Math." + name.replace("fabs", "abs").replace("copysign", "copySign");
  }
}

package dev.kiln.run.host;

import dev.kiln.run.data.Scalar;
import dev.kiln.run.host.Code.Binding;

/** C's arithmetic is OpenCL C's, but for half, which it can only store. */
final class CArithmetic extends Arithmetic {
  @Override
  String type(Scalar scalar) {
    return "cl_" + scalar;
  }

  @Override
  String spell(Scalar scalar, long bits) {
    return switch (scalar) {
      case HALF -> "0x" + Long.toHexString(bits);
      case FLOAT -> floating(scalar, bits, "f", "INFINITY", "NAN");
      case DOUBLE -> floating(scalar, bits, "", "(double)INFINITY", "(double)NAN");
      case ULONG -> scalar.text(bits) + "ULL";
      case LONG -> bits == Long.MIN_VALUE ? "CL_LONG_MIN" : bits + "LL";
      case UINT -> bits + "u";
      default -> bits == Integer.MIN_VALUE ? "CL_INT_MIN" : Long.toString(bits);
    };
  }

  @Override
  Code cast(Code value, Scalar to) {
    if (to == Scalar.HALF) {
      return Code.atom("cl_half_from_double(" + value.text() + ", CL_HALF_RTE)", to);
    } else if (value.scalar() == Scalar.HALF) {
      return convert(call("cl_half_to_float", Scalar.FLOAT, value), to);
    }
    return new Code("(" + type(to) + ")" + value.within(Binding.UNARY), to, Binding.UNARY);
  }

  @Override
  String mathFunction(String name) {
    return name;
  }
}

package dev.kiln.lang.checks.mistakes;

import dev.kiln.lang.checks.Check;
import dev.kiln.lang.checks.Inspection;
import dev.kiln.lang.tree.Constants;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.types.OpaqueType;
import dev.kiln.lang.types.ScalarType;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The combinations of sampler and read whose result OpenCL C 6.15.15 leaves undefined. */
public final class SamplerMismatch {
  private static final int NORMALIZED = 0x01;
  private static final int ADDRESSING = 0x0E;
  private static final int REPEAT = 0x06;
  private static final int LINEAR = 0x20;

  private SamplerMismatch() {}

  public static void check(Expr.BuiltinCall call, Inspection at) {
    List<Expr> arguments = call.arguments();
    if (!call.name().startsWith("read_image")
        || arguments.size() < 3
        || arguments.get(1).type().bare() != OpaqueType.SAMPLER) {
      return;
    }
    OptionalLong bits = Constants.integerOf(at.assignments().origin(arguments.get(1)));
    String fault = bits.isPresent() ? faultOf(call, bits.getAsLong()) : null;
    if (fault != null) {
      at.report(Check.SAMPLER_MISMATCH.at(arguments.get(1), fault + "; the result is undefined"));
    }
  }

  private static @Nullable String faultOf(Expr.BuiltinCall call, long bits) {
    ScalarType coordinate = call.arguments().get(2).type().component();
    ScalarType channel = call.type().component();
    boolean hasIntegerCoordinates = coordinate != null && coordinate.isInteger();
    boolean isNormalized = (bits & NORMALIZED) != 0;
    boolean isLinear = (bits & LINEAR) != 0;
    if (hasIntegerCoordinates && isNormalized) {
      return "integer coordinates need a sampler with CLK_NORMALIZED_COORDS_FALSE";
    } else if (hasIntegerCoordinates && isLinear) {
      return "integer coordinates need a sampler with CLK_FILTER_NEAREST";
    } else if (channel != null && channel.isInteger() && isLinear) {
      return "'" + call.name() + "' needs a sampler with CLK_FILTER_NEAREST";
    }
    return !isNormalized && (bits & ADDRESSING) >= REPEAT
        ? "a sampler that repeats needs CLK_NORMALIZED_COORDS_TRUE"
        : null;
  }
}

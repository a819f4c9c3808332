package dev.kiln.run.expression;

import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.VectorType;
import dev.kiln.run.data.DataException;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.signature.ElementTypes;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Compiles a typed tree to closures, one for each lane of its value, so that filling a buffer walks
 * no tree and allocates nothing. The binder has made every conversion explicit, and a scalar gives
 * the same closure for any lane.
 */
public final class LaneCompiler {
  private final Map<String, Lane> variables;

  /** A member's key is spelled as it is written: {@code image.width}. */
  public LaneCompiler(Map<String, Lane> variables) {
    this.variables = variables;
  }

  public List<Lane> compile(Expr expression) {
    return IntStream.range(0, lanesOf(expression))
        .mapToObj(lane -> compile(expression, lane))
        .toList();
  }

  private Lane compile(Expr expression, int lane) {
    Scalar type = ElementTypes.scalarOf(expression.type().component());
    if (type == null) {
      throw new DataException(
          expression instanceof Expr.Name name
              ? "'%s' is not a number; its size is %<s.count".formatted(name.symbol().name())
              : "this is not a number of up to 64 bits; a ulong needs the suffix UL");
    } else if (expression instanceof Expr.IntegerLiteral literal) {
      return Lane.of(type, type.wrap(literal.value()));
    } else if (expression instanceof Expr.FloatLiteral literal) {
      return Lane.of(type, type.fromDouble(literal.value()));
    } else if (expression instanceof Expr.TypeQuery query) {
      return Lane.of(type, query.value());
    } else if (expression instanceof Expr.Name name) {
      return variable(name.symbol().name());
    } else if (expression instanceof Expr.Member member
        && member.base().asWritten() instanceof Expr.Name owner) {
      return variable(owner.symbol().name() + "." + member.field().name());
    } else if (expression instanceof Expr.Parenthesized parenthesized) {
      return compile(parenthesized.inner(), lane);
    } else if (expression instanceof Expr.Conversion conversion) {
      return converted(conversion.operand(), expression, lane, type);
    } else if (expression instanceof Expr.Cast cast) {
      return converted(cast.operand(), expression, lane, type);
    } else if (expression instanceof Expr.Reinterpretation reinterpretation) {
      return reinterpreted(reinterpretation.operand(), laneIn(expression, lane), type);
    } else if (expression instanceof Expr.Unary unary) {
      return unary(unary, lane, type);
    } else if (expression instanceof Expr.Binary binary) {
      BinaryOperator operator = binary.operator();
      Lane value =
          Operators.apply(operator, compile(binary.left(), lane), compile(binary.right(), lane));
      return operator.isComparison() || operator.isLogical()
          ? truthValue(value, expression, type)
          : value;
    } else if (expression instanceof Expr.Conditional conditional) {
      Lane whenTrue =
          compile(
              Objects.requireNonNullElse(conditional.whenTrue(), conditional.condition()), lane);
      return condition(conditional.condition(), lane)
          .choose(whenTrue.to(type), compile(conditional.whenFalse(), lane).to(type));
    } else if (expression instanceof Expr.Swizzle swizzle) {
      return compile(
          swizzle.base(),
          Math.min(swizzle.lanes().get(laneIn(expression, lane)), lanesOf(swizzle.base()) - 1));
    } else if (expression instanceof Expr.VectorLiteral literal) {
      return part(literal.parts(), lane).to(type);
    } else if (expression instanceof Expr.BuiltinCall call && !call.arguments().isEmpty()) {
      return call(call, lane, type);
    }
    throw unsupported();
  }

  private Lane variable(String name) {
    Lane value = variables.get(name);
    if (value == null) {
      throw new DataException("a run file cannot work out '" + name + "'");
    }
    return value;
  }

  private Lane converted(Expr operand, Expr result, int lane, Scalar type) {
    Lane value = compile(operand, lane);
    return result.type().bare() == ScalarType.BOOL ? value.truth().to(type) : value.to(type);
  }

  private Lane reinterpreted(Expr operand, int lane, Scalar type) {
    List<Lane> sources = compile(operand);
    int sourceBytes = sources.get(0).scalar().bytes();
    int start = Math.min(lane * type.bytes(), sources.size() * sourceBytes - 1);
    Lane bits =
        sources
            .get(start / sourceBytes)
            .map(Scalar.ULONG, word -> word >>> (8 * (start % sourceBytes)));
    for (int filled = sourceBytes;
        filled < type.bytes() && (start + filled) / sourceBytes < sources.size();
        filled += sourceBytes) {
      int shift = 8 * filled;
      bits =
          bits.combine(
              sources.get((start + filled) / sourceBytes),
              Scalar.ULONG,
              (low, high) -> (low & ~(-1L << shift)) | (high << shift));
    }
    return bits.map(type, type::wrap);
  }

  private Lane unary(Expr.Unary unary, int lane, Scalar type) {
    Lane operand = compile(unary.operand(), lane);
    long sign = 1L << (8 * type.bytes() - 1);
    return switch (unary.operator()) {
      case PLUS -> operand.to(type);
      case NEGATE ->
          operand.to(type).map(type, bits -> type.isFloating() ? bits ^ sign : type.wrap(-bits));
      case COMPLEMENT -> operand.to(type).map(type, bits -> type.wrap(~bits));
      case NOT -> truthValue(operand.truth().map(Scalar.INT, truth -> 1 - truth), unary, type);
      default -> throw unsupported();
    };
  }

  private Lane call(Expr.BuiltinCall call, int lane, Scalar type) {
    List<Expr> arguments = call.arguments();
    Expr first = arguments.get(0);
    if (call.name().startsWith("as_")) {
      return reinterpreted(first, laneIn(call, lane), type);
    }
    return switch (call.name()) {
      case "select" ->
          condition(arguments.get(2), lane)
              .choose(compile(arguments.get(1), lane), compile(first, lane));
      case "dot" -> dot(first, arguments.get(1)).to(type);
      case "length" ->
          MathFunctions.apply("sqrt", List.of(dot(first, first)), Scalar.DOUBLE).to(type);
      default ->
          MathFunctions.apply(
              call.name(),
              arguments.stream().map(argument -> compile(argument, lane)).toList(),
              type);
    };
  }

  private Lane dot(Expr left, Expr right) {
    return IntStream.range(0, lanesOf(left))
        .mapToObj(
            lane ->
                Operators.apply(
                    BinaryOperator.MULTIPLY,
                    compile(left, lane).to(Scalar.DOUBLE),
                    compile(right, lane).to(Scalar.DOUBLE)))
        .reduce((sum, term) -> Operators.apply(BinaryOperator.ADD, sum, term))
        .orElseThrow();
  }

  /** A vector's lane selects by its highest bit (OpenCL C 6.3.i). */
  private Lane condition(Expr condition, int lane) {
    Lane value = compile(condition, lane);
    int highest = 8 * value.scalar().bytes() - 1;
    return condition.type().isVector()
        ? value.map(Scalar.INT, bits -> (bits >>> highest) & 1)
        : value;
  }

  private Lane part(List<Expr> parts, int lane) {
    int rest = lane;
    for (Expr part : parts) {
      if (rest < lanesOf(part)) {
        return compile(part, rest);
      }
      rest -= lanesOf(part);
    }
    return compile(parts.get(0), 0);
  }

  /** True is -1 in a vector (OpenCL C 6.3.d). */
  private static Lane truthValue(Lane oneOrZero, Expr result, Scalar type) {
    return result.type().isVector() ? oneOrZero.map(type, truth -> -truth) : oneOrZero.to(type);
  }

  private static int laneIn(Expr expression, int lane) {
    return expression.type().isVector() ? lane : 0;
  }

  private static int lanesOf(Expr expression) {
    return expression.type().bare() instanceof VectorType vector ? vector.length() : 1;
  }

  private static DataException unsupported() {
    return new DataException(
        "a run file's expression has only numbers, names, operators, casts and math functions");
  }
}

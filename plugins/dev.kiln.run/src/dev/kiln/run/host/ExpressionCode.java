package dev.kiln.run.host;

import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.UnaryOperator;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.VectorType;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.expression.Lane;
import dev.kiln.run.expression.LaneCompiler;
import dev.kiln.run.lowering.RunError;
import dev.kiln.run.lowering.Scope;
import dev.kiln.run.signature.ElementTypes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Translates a run file's expressions. A name that the program declares stays a name, and any part
 * that mentions none becomes the number that Kiln works out for it.
 *
 * @param declared the program's text for each name that it has at this point, such as {@code N} or
 *     {@code a.count}
 */
record ExpressionCode(Arithmetic arithmetic, Scope scope, Map<String, Code> declared) {

  /** With one more name that the scope has already. */
  ExpressionCode declaring(String name, Code code) {
    Map<String, Code> more = new HashMap<>(declared);
    more.put(name, code);
    return new ExpressionCode(arithmetic, scope, more);
  }

  /** With a loop's variable or the element index. */
  ExpressionCode within(String name, Code code) {
    return new ExpressionCode(
            arithmetic, scope.with(name, new Lane(code.scalar(), index -> 0, false)), declared)
        .declaring(name, code);
  }

  /** One number, as a run file's sizes and params are: a long, unless it is a ulong or floating. */
  Code number(Value value) {
    Code code = lanes(value).get(0);
    return arithmetic.convert(
        code,
        code.scalar().isFloating() || code.scalar() == Scalar.ULONG ? code.scalar() : Scalar.LONG);
  }

  Code size(Value value) {
    return arithmetic.convert(lanes(value).get(0), Scalar.LONG);
  }

  /** A number's one lane, or those of a vector. */
  List<Code> lanes(Value value) {
    if (value instanceof Value.Flag flag) {
      return List.of(arithmetic.whole(flag.value() ? 1 : 0));
    } else if (value instanceof Value.Text text) {
      Expr tree = scope.bind(text);
      if (mentions(tree, declared::containsKey)) {
        return allLanes(tree, text);
      }
    }
    return scope.lanes(value).stream().map(this::literal).toList();
  }

  private Code translate(Expr tree, int lane, Value.Text at) {
    Scalar type = ElementTypes.scalarOf(tree.type().component());
    String name = nameOf(tree);
    if (type == null || tree.type().bare() == ScalarType.BOOL) {
      throw unsupported(at);
    } else if (name != null) {
      Code code = declared.get(name);
      return code != null ? code : literal(scope.number(new Value.Text(name)));
    } else if (!mentions(tree, any -> true)) {
      return literal(
          new LaneCompiler(Map.of()).compile(tree).get(Math.min(lane, lanesOf(tree) - 1)));
    } else if (tree instanceof Expr.Parenthesized parenthesized) {
      return translate(parenthesized.inner(), lane, at);
    } else if (tree instanceof Expr.Conversion conversion) {
      return arithmetic.convert(translate(conversion.operand(), lane, at), type);
    } else if (tree instanceof Expr.Cast cast) {
      return arithmetic.convert(translate(cast.operand(), lane, at), type);
    } else if (tree instanceof Expr.VectorLiteral vector
        && vector.parts().stream().noneMatch(part -> part.type().isVector())) {
      return arithmetic.convert(
          translate(vector.parts().get(Math.min(lane, vector.parts().size() - 1)), 0, at), type);
    } else if (tree instanceof Expr.BuiltinCall call) {
      return builtin(call, lane, type, at);
    } else if (tree instanceof Expr.Swizzle swizzle) {
      return translate(
          swizzle.base(),
          Math.min(
              swizzle.lanes().get(Math.min(lane, lanesOf(tree) - 1)), lanesOf(swizzle.base()) - 1),
          at);
    } else if (type.bytes() < Integer.BYTES) {
      throw unsupported(at);
    }
    return operation(tree, lane, type, at);
  }

  /** A vector's truth values are not a scalar's, so only its arithmetic is translated. */
  private Code operation(Expr tree, int lane, Scalar type, Value.Text at) {
    boolean isScalar = !tree.type().isVector();
    if (tree instanceof Expr.Binary binary
        && (isScalar || !(binary.operator().isComparison() || binary.operator().isLogical()))) {
      Code left = translate(binary.left(), lane, at);
      if (left.scalar() != Scalar.HALF) {
        return arithmetic.binary(binary.operator(), left, translate(binary.right(), lane, at));
      }
    } else if (tree instanceof Expr.Conditional choice
        && choice.whenTrue() != null
        && !choice.condition().type().isVector()) {
      return arithmetic.choose(
          arithmetic.condition(translate(choice.condition(), 0, at)),
          arithmetic.convert(translate(choice.whenTrue(), lane, at), type),
          arithmetic.convert(translate(choice.whenFalse(), lane, at), type));
    } else if (tree instanceof Expr.Unary unary
        && unary.operator() == UnaryOperator.NOT
        && isScalar) {
      return arithmetic.not(arithmetic.condition(translate(unary.operand(), 0, at)));
    } else if (tree instanceof Expr.Unary unary
        && Set.of("+", "-", "~").contains(unary.operator().spelling())) {
      return arithmetic.prefix(
          unary.operator().spelling(),
          arithmetic.convert(translate(unary.operand(), lane, at), type));
    }
    throw unsupported(at);
  }

  private Code builtin(Expr.BuiltinCall call, int lane, Scalar type, Value.Text at) {
    BuiltinCode builtins = new BuiltinCode(arithmetic);
    List<Expr> arguments = call.arguments();
    if (call.name().equals("dot") || call.name().equals("length")) {
      Code dot =
          builtins.dot(
              allLanes(arguments.get(0), at), allLanes(arguments.get(arguments.size() - 1), at));
      return arithmetic.convert(call.name().equals("dot") ? dot : builtins.math("sqrt", dot), type);
    }
    return builtins
        .call(
            call.name(),
            arguments.stream().map(argument -> translate(argument, lane, at)).toList(),
            type)
        .orElseThrow(() -> Omissions.refusal(at, "the function '" + call.name() + "'"));
  }

  private List<Code> allLanes(Expr tree, Value.Text at) {
    return IntStream.range(0, lanesOf(tree)).mapToObj(lane -> translate(tree, lane, at)).toList();
  }

  private Code literal(Lane lane) {
    return arithmetic.literal(lane.scalar(), lane.at(0));
  }

  private static boolean mentions(Expr tree, Predicate<String> wanted) {
    List<String> names = new ArrayList<>();
    tree.walk(
        node ->
            Stream.ofNullable(node instanceof Expr part ? nameOf(part) : null).forEach(names::add));
    return names.stream().anyMatch(wanted);
  }

  private static @Nullable String nameOf(Expr tree) {
    if (tree instanceof Expr.Member member
        && member.base().asWritten() instanceof Expr.Name owner) {
      return owner.symbol().name() + "." + member.field().name();
    }
    return tree instanceof Expr.Name name ? name.symbol().name() : null;
  }

  private static int lanesOf(Expr tree) {
    return tree.type().bare() instanceof VectorType vector ? vector.length() : 1;
  }

  private static RunError unsupported(Value.Text at) {
    return Omissions.refusal(
        at,
        "this expression's vector comparisons, nested vector literals or arithmetic in types under 32 bits");
  }
}

package dev.kiln.lang.binder;

import dev.kiln.lang.targets.Version;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.UnaryOperator;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.xtext.ast.PostfixExpression;
import dev.kiln.lang.xtext.ast.UnaryExpression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operators with one operand. */
final class UnaryOperators {
  private final Context context;

  UnaryOperators(Context context) {
    this.context = context;
  }

  Expr prefix(UnaryExpression syntax) {
    UnaryOperator operator =
        switch (syntax.getOperator()) {
          case "-" -> UnaryOperator.NEGATE;
          case "+" -> UnaryOperator.PLUS;
          case "!" -> UnaryOperator.NOT;
          case "~" -> UnaryOperator.COMPLEMENT;
          case "&" -> UnaryOperator.ADDRESS_OF;
          case "*" -> UnaryOperator.DEREFERENCE;
          case "++" -> UnaryOperator.PRE_INCREMENT;
          default -> UnaryOperator.PRE_DECREMENT;
        };
    Expr operand = context.expressions.bind(syntax.getOperand());
    return apply(operator, syntax.getFirstToken(), operand);
  }

  Expr postfix(Expr operand, PostfixExpression syntax) {
    boolean adds = syntax.getOperator().equals("++");
    return apply(
        adds ? UnaryOperator.POST_INCREMENT : UnaryOperator.POST_DECREMENT,
        syntax.getLastToken(),
        operand);
  }

  private Expr apply(UnaryOperator operator, int token, Expr written) {
    int first = Math.min(token, written.first());
    int last = Math.max(token, written.last());
    boolean takesLvalue = operator == UnaryOperator.ADDRESS_OF || operator.writesOperand();
    Expr operand = takesLvalue ? written : context.conversions.read(written);
    Type type = operand.type().isError() ? ErrorType.INSTANCE : resultOf(operator, token, operand);
    if (type == null) {
      String needs =
          operator == UnaryOperator.DEREFERENCE ? " needs a pointer, not " : " cannot take ";
      context.error(
          ErrorId.INVALID_OPERANDS,
          first,
          last,
          Wording.quote(operator.spelling()) + needs + Wording.quote(operand.type()));
    }
    if (type == null || type.isError()) {
      return new Expr.Invalid(first, last, List.of(operand));
    }
    boolean promotes =
        operator == UnaryOperator.PLUS
            || operator == UnaryOperator.NEGATE
            || operator == UnaryOperator.COMPLEMENT;
    return new Expr.Unary(
        first, last, type, operator, promotes ? Conversions.convert(operand, type) : operand);
  }

  /** The result's type; the error type if an error has been reported; null if one must be. */
  private @Nullable Type resultOf(UnaryOperator operator, int token, Expr operand) {
    Type type = operand.type();
    ScalarType component = type.component();
    return switch (operator) {
      case ADDRESS_OF -> addressOf(operand, token);
      case DEREFERENCE -> type.bare() instanceof PointerType pointer ? pointer.pointee() : null;
      case NOT ->
          (component == null
                  ? type.isPointer()
                  : component.isInteger() || context.atLeast(Version.CL1_2))
              ? TypeRules.truthType(type)
              : null;
      case PLUS, NEGATE, COMPLEMENT -> {
        if (component == null || (operator == UnaryOperator.COMPLEMENT && component.isFloating())) {
          yield null;
        }
        yield type.isVector() ? type.unqualified() : component.promoted();
      }
      default -> stepped(operand, token);
    };
  }

  private @Nullable Type stepped(Expr operand, int token) {
    Type type = operand.type();
    ScalarType component = type.component();
    if (type.bare() instanceof PointerType pointer) {
      if (!context.binaryOperators.checkSteppable(pointer, token)) {
        return ErrorType.INSTANCE;
      }
    } else if (component == null || (type.isVector() && component.isFloating())) {
      return null;
    }
    return context.assignments.checkWritable(operand, token)
        ? type.unqualified()
        : ErrorType.INSTANCE;
  }

  private Type addressOf(Expr operand, int token) {
    Expr inner = operand.withoutParentheses();
    String what = null;
    if (inner instanceof Expr.Swizzle
        || (inner instanceof Expr.Index index && index.base().type().isVector())) {
      what = "a vector's component";
    } else if (!Assignments.isLvalue(inner)) {
      what = "a temporary value";
    } else if (inner instanceof Expr.Name && context.assignments.isCaptured(inner)) {
      what = "a variable that a block takes from outside";
    } else if (TypeRules.isUnstorable(operand.type())) {
      what = Wording.quote(operand.type());
    }
    if (what != null) {
      context.error(
          ErrorId.ADDRESS_OF, token, operand.last(), "cannot take the address of " + what);
      return ErrorType.INSTANCE;
    }
    Type type = operand.type();
    return new PointerType(
        type.addressSpace() == AddressSpace.NONE ? type.in(AddressSpace.PRIVATE) : type);
  }
}

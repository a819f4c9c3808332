package dev.kiln.lang.binder;

import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.UnaryOperator;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.Field;
import dev.kiln.lang.types.Qualifiers;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.Types;
import dev.kiln.lang.xtext.ast.AssignmentExpression;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Assignment, and the rules on what may be written to. */
final class Assignments {
  private final Context context;

  Assignments(Context context) {
    this.context = context;
  }

  Expr bind(AssignmentExpression syntax) {
    Expr target = context.expressions.bind(syntax.getLeft());
    Expr value = context.expressions.value(syntax.getRight());
    int token = syntax.getMainToken();
    if (!checkWritable(target, token)) {
      return ExpressionBinder.invalid(syntax, target, value);
    }
    Type type = target.type().unqualified();
    BinaryOperator operator = BinaryOperator.of(syntax.getOperator());
    if (operator == null) {
      Symbol receiver = target instanceof Expr.Name name ? name.symbol() : null;
      value = context.conversions.assign(value, type, Conversions.Purpose.ASSIGN, receiver);
    } else {
      Expr result = context.binaryOperators.apply(operator, token, target, value);
      if (!(result instanceof Expr.Binary binary)
          || context
              .conversions
              .assign(result, type, Conversions.Purpose.ASSIGN, null)
              .type()
              .isError()) {
        return ExpressionBinder.invalid(syntax, target, value);
      }
      value = binary.right();
    }
    return new Expr.Assignment(
        target.first(), syntax.getLastToken(), type, operator, target, value);
  }

  static boolean isLvalue(Expr expression) {
    Expr inner = expression.withoutParentheses();
    if (inner instanceof Expr.Name name) {
      return name.symbol() instanceof VariableSymbol;
    } else if (inner instanceof Expr.Index index) {
      return !index.base().type().isVector() || isLvalue(index.base());
    } else if (inner instanceof Expr.Member member) {
      return member.isArrow() || isLvalue(member.base());
    } else if (inner instanceof Expr.Swizzle swizzle) {
      return isLvalue(swizzle.base());
    } else if (inner instanceof Expr.Unary unary) {
      return unary.operator() == UnaryOperator.DEREFERENCE;
    }
    // Clang builds a vector literal of several parts as a compound literal.
    return inner instanceof Expr.CompoundLiteral
        || inner instanceof Expr.StringLiteral
        || (inner instanceof Expr.VectorLiteral literal && literal.parts().size() > 1);
  }

  /** Reports, and is false, if the operator at the token cannot write to the target. */
  boolean checkWritable(Expr target, int operator) {
    Type type = target.type();
    if (type.isError()) {
      return false;
    }
    String reason = whyNotWritable(target, type);
    if (reason != null) {
      Expr inner = target.withoutParentheses();
      String what = inner instanceof Expr.Name name ? Wording.quote(name.symbol().name()) : "this";
      // What is no lvalue is often a long expression that merely precedes a stray '='.
      boolean blameOperator = !isLvalue(target);
      context.error(
          ErrorId.NOT_ASSIGNABLE,
          blameOperator ? operator : target.first(),
          blameOperator ? operator : target.last(),
          blameOperator
              ? Wording.quote(context.tokens.text(operator))
                  + " needs something to write to, but "
                  + reason
              : "cannot write to " + what + ": " + reason);
      return false;
    }
    return context.allowsHalf(type, target.first(), target.last(), "writing a half");
  }

  private @Nullable String whyNotWritable(Expr target, Type type) {
    Type bare = type.bare();
    Qualifiers qualifiers = type.qualifiers();
    if (!isLvalue(target)) {
      return "its operand is only a value";
    } else if (bare instanceof ArrayType) {
      return "it is an array";
    } else if (qualifiers.addressSpace() == AddressSpace.CONSTANT) {
      return "constant memory is read-only";
    } else if (qualifiers.isConst()) {
      return "it is const";
    } else if (TypeRules.takesNoOperators(bare)) {
      return "only builtins can change " + Wording.quote(type);
    } else if (!Types.isComplete(bare)) {
      return "its type " + Wording.quote(type) + " is incomplete";
    } else if (bare instanceof RecordType recordType
        && hasConstField(recordType, new HashSet<>())) {
      return "it has a const member";
    } else if (target.withoutParentheses() instanceof Expr.Swizzle swizzle
        && repeatsLane(swizzle)) {
      return "it names a component twice";
    }
    return isCaptured(target) ? "a block gets a read-only copy of a variable from outside" : null;
  }

  private static boolean repeatsLane(Expr.Swizzle swizzle) {
    int seen = 0;
    for (int lane : swizzle.lanes()) {
      seen |= 1 << lane;
    }
    return Integer.bitCount(seen) < swizzle.lanes().size();
  }

  private static boolean hasConstField(RecordType type, Set<RecordType> seen) {
    for (Field field : type.fields()) {
      if (field.type().qualifiers().isConst()
          || (field.type().bare() instanceof RecordType inner
              && seen.add(inner)
              && hasConstField(inner, seen))) {
        return true;
      }
    }
    return false;
  }

  /** Whether it is, or is a part of, a variable that the block being bound takes from outside. */
  boolean isCaptured(Expr target) {
    Body block = context.body;
    if (block == null || !block.isBlock) {
      return false;
    }
    Expr inner = target.withoutParentheses();
    if (inner instanceof Expr.Member member) {
      return !member.isArrow() && isCaptured(member.base());
    } else if (inner instanceof Expr.Swizzle swizzle) {
      return isCaptured(swizzle.base());
    }
    return inner instanceof Expr.Name name
        && name.type().addressSpace() == AddressSpace.PRIVATE
        && context.scopes.depthOf(name.symbol().name()) < block.depth;
  }
}

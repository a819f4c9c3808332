package dev.kiln.lang.binder;

import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.lang.tree.Constants;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.Qualifiers;
import org.jspecify.annotations.Nullable;

/** Which expressions count as constant, where C asks for one. */
final class ConstantRules {
  private ConstantRules() {}

  static boolean holdsError(Expr expression) {
    boolean[] found = {false};
    expression.walk(node -> found[0] |= node instanceof Expr part && part.type().isError());
    return found[0];
  }

  /** Whether it is 0, or 0 cast to a plain {@code void *} (C99 6.3.2.3). */
  static boolean isNullPointer(Expr expression, AddressSpace defaultSpace) {
    Expr inner = expression.withoutParentheses();
    if (inner instanceof Expr.Cast cast && cast.type().bare() instanceof PointerType pointer) {
      if (!pointer.pointee().isVoid()
          || !pointer.pointee().qualifiers().equals(Qualifiers.of(defaultSpace))) {
        return false;
      }
      inner = cast.operand();
    }
    return inner.type().isInteger() && Constants.integerOf(inner).orElse(1) == 0;
  }

  /** Whether a foldable expression keeps to integers, as an array's size must (C99 6.6.6). */
  static boolean keepsToIntegers(Expr expression) {
    boolean[] keeps = {true};
    expression.walkWhile(
        node -> {
          if (node instanceof Expr.Cast cast
              && cast.type().isInteger()
              && cast.operand().asWritten() instanceof Expr.FloatLiteral) {
            return false;
          }
          keeps[0] &=
              node instanceof Expr part && part.type().isInteger() && !(part instanceof Expr.Comma);
          return keeps[0];
        });
    return keeps[0];
  }

  /** The first part of an initialiser that is not known at compile time; null if all is. */
  static @Nullable Expr firstVariablePart(Expr initializer) {
    if (initializer instanceof Expr.InitializerList list) {
      for (Expr value : list.values()) {
        Expr part = firstVariablePart(value);
        if (part != null) {
          return part;
        }
      }
      return null;
    }
    return isConstant(initializer) ? null : initializer;
  }

  private static boolean isConstant(Expr expression) {
    Expr rest = expression;
    while (rest instanceof Expr.Binary binary) {
      if (binary.operator().isLogical() && Constants.valueOf(binary) != null) {
        return true;
      } else if (!isConstant(binary.right()) || dividesByZero(binary)) {
        return false;
      }
      rest = binary.left();
    }
    if (rest instanceof Expr.IntegerLiteral
        || rest instanceof Expr.FloatLiteral
        || rest.type().isError()) {
      return true;
    } else if (rest instanceof Expr.Name name) {
      return !(name.symbol() instanceof VariableSymbol variable)
          || variable.isCompileTimeConstant();
    } else if (rest instanceof Expr.Conversion conversion) {
      Expr operand = conversion.operand();
      return operand.type().bare() instanceof ArrayType
          ? hasConstantAddress(operand)
          : isConstant(operand);
    } else if (rest instanceof Expr.Unary unary) {
      return switch (unary.operator()) {
        case ADDRESS_OF -> hasConstantAddress(unary.operand());
        case PLUS, NEGATE, NOT, COMPLEMENT, DEREFERENCE -> isConstant(unary.operand());
        default -> false;
      };
    } else if (rest instanceof Expr.Index index) {
      return index.base() instanceof Expr.Conversion array
          && isConstant(array.operand())
          && isConstant(index.index());
    } else if (rest instanceof Expr.Conditional conditional) {
      return Constants.valueOf(conditional) != null || areChildrenConstant(conditional);
    } else if (rest instanceof Expr.BuiltinCall call) {
      return call.name().startsWith("__builtin_");
    }
    return rest instanceof Expr.BlockLiteral || (isMadeOfParts(rest) && areChildrenConstant(rest));
  }

  private static boolean isMadeOfParts(Expr expression) {
    return !(expression instanceof Expr.Call
        || expression instanceof Expr.BlockCall
        || expression instanceof Expr.Assignment
        || expression instanceof Expr.Swizzle
        || expression instanceof Expr.Reinterpretation
        || expression instanceof Expr.StatementExpression);
  }

  private static boolean areChildrenConstant(Expr expression) {
    boolean[] all = {true};
    expression.forEachChild(child -> all[0] = all[0] && isConstant((Expr) child));
    return all[0];
  }

  private static boolean dividesByZero(Expr.Binary binary) {
    return (binary.operator() == BinaryOperator.DIVIDE
            || binary.operator() == BinaryOperator.REMAINDER)
        && Constants.integerOf(binary.right()).orElse(1) == 0;
  }

  private static boolean hasConstantAddress(Expr lvalue) {
    Expr inner = lvalue.withoutParentheses();
    if (inner instanceof Expr.Name name && name.symbol() instanceof VariableSymbol variable) {
      return variable.kind() == VariableSymbol.Kind.PROGRAM
          || variable.kind() == VariableSymbol.Kind.STATIC
          || variable.type().addressSpace() == AddressSpace.CONSTANT;
    } else if (inner instanceof Expr.Member member) {
      return member.isArrow() ? isConstant(member.base()) : hasConstantAddress(member.base());
    }
    return isMadeOfParts(inner) && areChildrenConstant(inner);
  }
}

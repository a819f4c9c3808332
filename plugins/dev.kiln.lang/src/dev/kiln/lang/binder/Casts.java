package dev.kiln.lang.binder;

import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding.Edit;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.AtomicType;
import dev.kiln.lang.types.EnumType;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.Field;
import dev.kiln.lang.types.OpaqueType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.Types;
import dev.kiln.lang.types.VectorType;
import dev.kiln.lang.xtext.ast.CastExpression;
import dev.kiln.lang.xtext.ast.CommaExpression;
import dev.kiln.lang.xtext.ast.Expression;
import dev.kiln.lang.xtext.ast.FunctionStyleCast;
import dev.kiln.lang.xtext.ast.IndexExpression;
import dev.kiln.lang.xtext.ast.InitializerList;
import dev.kiln.lang.xtext.ast.MemberExpression;
import dev.kiln.lang.xtext.ast.ParenthesizedExpression;
import dev.kiln.lang.xtext.ast.PostfixExpression;
import dev.kiln.lang.xtext.ast.ReinterpretExpression;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Casts, and the vector and compound literals that are written like them (OpenCL C 6.2.2). */
final class Casts {
  private final Context context;

  Casts(Context context) {
    this.context = context;
  }

  Expr bind(CastExpression syntax) {
    Type type = context.declarators.typeOf(syntax.getType());
    Expression core = withoutPostfix(syntax.getOperand());
    if (core instanceof InitializerList) {
      return withLiteral(syntax.getFirstToken(), type, syntax.getOperand());
    } else if (core instanceof ParenthesizedExpression list && type.isVector()) {
      return withPostfix(vectorLiteral(syntax, type.unqualified(), list), syntax.getOperand());
    }
    return cast(
        syntax,
        syntax.getLastToken(),
        type.unqualified(),
        context.expressions.value(syntax.getOperand()));
  }

  /** A compound literal, with the postfix operators that follow it. */
  Expr withLiteral(int first, Type type, Expression operand) {
    Expression braces = Objects.requireNonNull(withoutPostfix(operand));
    Type placed = type;
    if (type.addressSpace() == AddressSpace.NONE) {
      placed = type.in(context.body == null ? AddressSpace.CONSTANT : AddressSpace.PRIVATE);
    } else if (context.body != null && type.addressSpace() != AddressSpace.PRIVATE) {
      context.error(
          ErrorId.VARIABLE_ADDRESS_SPACE,
          first,
          braces.getFirstToken() - 1,
          "a compound literal in a function is always private");
    }
    if (!(type.bare() instanceof ArrayType)
        && !context.requireComplete(type, first, braces.getFirstToken() - 1, "this literal")) {
      placed = ErrorType.INSTANCE;
    }
    Expr initializer = context.initializers.bind(braces, placed, null);
    Type sized = Initializers.sizedBy(placed, initializer);
    return withPostfix(
        new Expr.CompoundLiteral(first, braces.getLastToken(), sized, initializer), operand);
  }

  private static @Nullable Expression withoutPostfix(@Nullable Expression syntax) {
    Expression core = syntax;
    for (Expression inner = operandOfPostfix(core); inner != null; inner = operandOfPostfix(core)) {
      core = inner;
    }
    return core;
  }

  private static @Nullable Expression operandOfPostfix(@Nullable Expression syntax) {
    if (syntax instanceof MemberExpression member) {
      return member.getBase();
    } else if (syntax instanceof IndexExpression index) {
      return index.getBase();
    }
    return syntax instanceof PostfixExpression postfix ? postfix.getOperand() : null;
  }

  /** The parser puts postfix operators inside a cast's operand, but they apply to the literal. */
  private Expr withPostfix(Expr literal, Expression syntax) {
    Expression inner = operandOfPostfix(syntax);
    if (inner == null) {
      return literal;
    }
    Expr base = withPostfix(literal, inner);
    if (syntax instanceof MemberExpression member) {
      return context.members.member(base, member);
    }
    return syntax instanceof IndexExpression index
        ? context.members.index(base, index)
        : context.unaryOperators.postfix(base, (PostfixExpression) syntax);
  }

  private Expr vectorLiteral(CastExpression syntax, Type type, ParenthesizedExpression list) {
    int first = syntax.getFirstToken();
    int last = list.getLastToken();
    VectorType vector = (VectorType) type.bare();
    if (list.getInner() instanceof CommaExpression comma) {
      List<Expr> parts = context.expressions.values(comma.getOperands());
      return new Expr.VectorLiteral(
          first, last, type, context.initializers.components(vector, parts, first, last));
    }
    Expr only = context.expressions.value(list.getInner());
    if (only.type().arithmetic() != null) {
      return new Expr.VectorLiteral(
          first, last, type, List.of(Conversions.convert(only, vector.element())));
    }
    return cast(
        syntax, last, type, new Expr.Parenthesized(list.getFirstToken(), last, only.type(), only));
  }

  private Expr cast(CastExpression syntax, int last, Type type, Expr operand) {
    int first = syntax.getFirstToken();
    Type from = operand.type().bare();
    Type to = type.bare();
    if (from instanceof PointerType source
        && to instanceof PointerType target
        && !source.pointeeSpace().overlaps(target.pointeeSpace())) {
      return context.addressSpaceFixes.reportCast(
          syntax, operand, source.pointeeSpace(), target.pointeeSpace());
    } else if (keepsBits(from, to)) {
      return new Expr.Reinterpretation(first, last, type, operand);
    } else if (!isCastable(operand, from, to)) {
      reportCast(first, last, type, operand);
    } else if (context.allowsHalf(to, first, last, "a cast to half")) {
      return new Expr.Cast(first, last, type, operand);
    }
    return new Expr.Invalid(first, last, List.of(operand));
  }

  /** A GNU vector is made from any vector or integer of its size, and makes such an integer. */
  private boolean keepsBits(Type from, Type to) {
    boolean isGnuCast =
        to instanceof VectorType target
            ? target.isGnu() && (from.isVector() || from.isInteger())
            : from instanceof VectorType source && source.isGnu() && to.isInteger();
    return isGnuCast && context.dialect.layout.sizeOf(from) == context.dialect.layout.sizeOf(to);
  }

  private boolean isCastable(Expr operand, Type from, Type to) {
    if (to.isVoid() || from.isError() || to.isError()) {
      return true;
    } else if (to instanceof EnumType && !Types.isComplete(to)) {
      return false;
    } else if (from.arithmetic() != null || from instanceof AtomicType) {
      if (to.component() != null
          || (!from.isFloating() && (to.isPointer() || to == OpaqueType.SAMPLER))) {
        return true;
      } else if (to == OpaqueType.EVENT) {
        return context.conversions.isNullPointer(operand);
      }
    } else if (from.isPointer() && (to.isPointer() || to.isInteger())) {
      return true;
    }
    if (to instanceof RecordType union && union.isUnion()) {
      for (Field field : union.fields()) {
        if (Types.same(field.type(), from)) {
          return true;
        }
      }
    }
    return Types.same(from, to) && !(to instanceof ArrayType);
  }

  private void reportCast(int first, int last, Type type, Expr operand) {
    String refusal = "cannot cast " + Wording.quote(operand.type()) + " to " + Wording.quote(type);
    if (operand.type().bare() instanceof VectorType source
        && type.bare() instanceof VectorType target
        && source.length() == target.length()) {
      String function = "convert_" + target.spelling();
      boolean isWrapped = operand instanceof Expr.Parenthesized;
      context
          .error(ErrorId.VECTOR_CONVERSION, first, last, refusal + "; use " + function + "()")
          .offer(
              "Convert with " + function,
              Edit.replace(first, operand.first() - 1, isWrapped ? function : function + "("),
              Edit.after(operand.first(), last, isWrapped ? "" : ")"));
    } else {
      context.error(ErrorId.INVALID_CAST, first, last, refusal);
    }
  }

  Expr reinterpret(ReinterpretExpression syntax) {
    Expr operand = context.expressions.value(syntax.getOperand());
    Type type = context.declarators.typeOf(syntax.getType()).unqualified();
    int first = syntax.getFirstToken();
    int last = syntax.getLastToken();
    if (operand.type().isError() || type.isError()) {
      return ExpressionBinder.invalid(syntax, operand);
    }
    String both = Wording.quote(operand.type()) + " and " + Wording.quote(type);
    if (syntax.getOperator().equals("__builtin_astype")) {
      if (context.dialect.layout.sizeOf(type) == context.dialect.layout.sizeOf(operand.type())) {
        return new Expr.Reinterpretation(first, last, type, operand);
      }
      context.error(ErrorId.AS_TYPE_SIZE, syntax, both + " must have the same size");
    } else if (operand.type().bare() instanceof VectorType from
        && type.bare() instanceof VectorType to
        && from.length() == to.length()) {
      return new Expr.Cast(first, last, type, operand);
    } else {
      context.error(ErrorId.INVALID_CAST, syntax, both + " must be vectors of the same length");
    }
    return ExpressionBinder.invalid(syntax, operand);
  }

  Expr functionStyle(FunctionStyleCast syntax) {
    int token = syntax.getFirstToken();
    String cast = "(" + syntax.getName() + ")";
    context
        .error(
            ErrorId.FUNCTION_STYLE_CAST,
            token,
            "OpenCL C has no constructors or function-style casts; write " + cast + "(...)")
        .offer("Change to " + cast, Edit.replace(token, token, cast));
    return new Expr.Invalid(
        token, syntax.getLastToken(), context.expressions.values(syntax.getArguments()));
  }
}

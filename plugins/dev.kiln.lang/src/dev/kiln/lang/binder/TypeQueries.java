package dev.kiln.lang.binder;

import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.Field;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.TypeLayout;
import dev.kiln.lang.types.Types;
import dev.kiln.lang.types.VectorType;
import dev.kiln.lang.xtext.ast.Designator;
import dev.kiln.lang.xtext.ast.GenericAssociation;
import dev.kiln.lang.xtext.ast.GenericSelection;
import dev.kiln.lang.xtext.ast.OffsetofExpression;
import dev.kiln.lang.xtext.ast.SizeofExpression;
import dev.kiln.lang.xtext.ast.TypesCompatibleExpression;
import java.util.OptionalLong;

/** Expressions that ask about types: {@code sizeof}, {@code vec_step}, {@code _Generic}... */
final class TypeQueries {
  private final Context context;

  TypeQueries(Context context) {
    this.context = context;
  }

  Expr sizeof(SizeofExpression syntax) {
    int first = syntax.getFirstToken();
    int last = syntax.getLastToken();
    Type type;
    if (syntax.getType() == null) {
      type = context.expressions.bind(syntax.getOperand()).type();
    } else {
      type = context.declarators.typeOf(syntax.getType());
      if (syntax.getOperand() != null) {
        type = context.casts.withLiteral(first + 1, type, syntax.getOperand()).type();
      }
    }
    String operator = syntax.getOperator();
    if (Types.innermostElement(type).isError()) {
      return ExpressionBinder.invalid(syntax);
    } else if (operator.equals("vec_step")) {
      if (type.component() == null && !type.isVoid()) {
        context.error(
            ErrorId.INVALID_OPERANDS,
            syntax,
            "'vec_step' needs a number or a vector, not " + Wording.quote(type));
        return ExpressionBinder.invalid(syntax);
      }
      int step = type.bare() instanceof VectorType vector ? vector.storedLength() : 1;
      return new Expr.TypeQuery(first, last, context.dialect.sizeType, type, step);
    } else if (!context.requireComplete(
        type, first, last, "the operand of " + Wording.quote(operator))) {
      return ExpressionBinder.invalid(syntax);
    }
    TypeLayout layout = context.dialect.layout;
    long value = operator.equals("sizeof") ? layout.sizeOf(type) : layout.alignmentOf(type);
    return new Expr.TypeQuery(first, last, context.dialect.sizeType, type, value);
  }

  Expr offsetof(OffsetofExpression syntax) {
    Type queried = context.declarators.typeOf(syntax.getType());
    Type type = queried;
    long offset = 0;
    for (Designator designator : syntax.getDesignators()) {
      if (designator.getName() != null && type.bare() instanceof RecordType owner) {
        type = ErrorType.INSTANCE;
        for (Field field :
            context.members.pathTo(owner, designator.getName(), designator.getLastToken())) {
          offset += context.dialect.layout.offsetOf(field);
          type = field.type();
        }
      } else if (designator.getIndex() != null && type.bare() instanceof ArrayType array) {
        OptionalLong index =
            context.expressions.constantInteger(
                context.expressions.value(designator.getIndex()), "this index");
        type = index.isPresent() ? array.element() : ErrorType.INSTANCE;
        offset += index.orElse(0) * context.dialect.layout.sizeOf(type);
      } else if (!type.isError()) {
        context.error(
            ErrorId.UNKNOWN_MEMBER, designator, Wording.quote(type) + " has no such part");
        type = ErrorType.INSTANCE;
      }
    }
    return type.isError()
        ? ExpressionBinder.invalid(syntax)
        : new Expr.TypeQuery(
            syntax.getFirstToken(),
            syntax.getLastToken(),
            context.dialect.sizeType,
            queried,
            offset);
  }

  Expr typesCompatible(TypesCompatibleExpression syntax) {
    Type first = context.declarators.typeOf(syntax.getFirst());
    boolean compatible = Types.compatible(first, context.declarators.typeOf(syntax.getSecond()));
    return new Expr.TypeQuery(
        syntax.getFirstToken(), syntax.getLastToken(), ScalarType.INT, first, compatible ? 1 : 0);
  }

  /** A {@code _Generic} is bound as the chosen expression in parentheses. */
  Expr select(GenericSelection syntax) {
    Type selector = context.expressions.value(syntax.getSelector()).type();
    Expr chosen = null;
    Expr fallback = null;
    for (GenericAssociation association : syntax.getAssociations()) {
      Type type =
          association.getType() == null ? null : context.declarators.typeOf(association.getType());
      Expr value = context.expressions.bind(association.getValue());
      if (type == null) {
        fallback = value;
      } else if (type.qualifiers().isEmpty() && Types.compatible(type, selector)) {
        chosen = value;
      }
    }
    chosen = chosen != null ? chosen : fallback;
    if (chosen == null && !selector.isError()) {
      context.error(
          ErrorId.INCOMPATIBLE_TYPES,
          syntax,
          "'_Generic' has no case for " + Wording.quote(selector));
    }
    return chosen == null || selector.isError()
        ? ExpressionBinder.invalid(syntax)
        : new Expr.Parenthesized(
            syntax.getFirstToken(), syntax.getLastToken(), chosen.type(), chosen);
  }
}

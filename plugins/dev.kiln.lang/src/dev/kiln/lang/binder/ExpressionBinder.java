package dev.kiln.lang.binder;

import dev.kiln.lang.symbols.BuiltinSymbol;
import dev.kiln.lang.symbols.EnumeratorSymbol;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.TypedefSymbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.tree.Constants;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.xtext.ast.BlockLiteral;
import dev.kiln.lang.xtext.ast.BooleanLiteral;
import dev.kiln.lang.xtext.ast.CharacterLiteral;
import dev.kiln.lang.xtext.ast.CommaExpression;
import dev.kiln.lang.xtext.ast.ConditionalExpression;
import dev.kiln.lang.xtext.ast.Expression;
import dev.kiln.lang.xtext.ast.FunctionStyleCast;
import dev.kiln.lang.xtext.ast.GenericSelection;
import dev.kiln.lang.xtext.ast.Node;
import dev.kiln.lang.xtext.ast.OffsetofExpression;
import dev.kiln.lang.xtext.ast.ReinterpretExpression;
import dev.kiln.lang.xtext.ast.SizeofExpression;
import dev.kiln.lang.xtext.ast.StatementExpression;
import dev.kiln.lang.xtext.ast.StringLiteral;
import dev.kiln.lang.xtext.ast.TypesCompatibleExpression;
import dev.kiln.lang.xtext.ast.impl.AssignmentExpressionImpl;
import dev.kiln.lang.xtext.ast.impl.BinaryExpressionImpl;
import dev.kiln.lang.xtext.ast.impl.CallExpressionImpl;
import dev.kiln.lang.xtext.ast.impl.CastExpressionImpl;
import dev.kiln.lang.xtext.ast.impl.IndexExpressionImpl;
import dev.kiln.lang.xtext.ast.impl.MemberExpressionImpl;
import dev.kiln.lang.xtext.ast.impl.NameExpressionImpl;
import dev.kiln.lang.xtext.ast.impl.NumberLiteralImpl;
import dev.kiln.lang.xtext.ast.impl.ParenthesizedExpressionImpl;
import dev.kiln.lang.xtext.ast.impl.PostfixExpressionImpl;
import dev.kiln.lang.xtext.ast.impl.UnaryExpressionImpl;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Binds names itself, and hands every other kind of expression to the class for it. */
final class ExpressionBinder {
  private static final Set<String> FUNCTION_NAME_WORDS =
      Set.of("__func__", "__FUNCTION__", "__PRETTY_FUNCTION__");

  private final Context context;

  ExpressionBinder(Context context) {
    this.context = context;
  }

  static Expr invalid(Node syntax, Expr... parts) {
    return new Expr.Invalid(syntax.getFirstToken(), syntax.getLastToken(), List.of(parts));
  }

  /** Binds an expression whose value is used. */
  Expr value(@Nullable Expression syntax) {
    return context.conversions.read(bind(syntax));
  }

  /** Binds an expression and leaves an lvalue or an array as it is. */
  Expr bind(@Nullable Expression syntax) {
    // A test for a class is much quicker than one for an interface.
    if (syntax instanceof NameExpressionImpl name) {
      return name(name.getName(), name.getFirstToken());
    } else if (syntax instanceof NumberLiteralImpl number) {
      return context.literals.number(number.getText(), number.getFirstToken());
    } else if (syntax instanceof ParenthesizedExpressionImpl parentheses) {
      Expr inner = bind(parentheses.getInner());
      return new Expr.Parenthesized(
          syntax.getFirstToken(), syntax.getLastToken(), inner.type(), inner);
    } else if (syntax instanceof BinaryExpressionImpl binary) {
      return context.binaryOperators.bind(binary);
    } else if (syntax instanceof AssignmentExpressionImpl assignment) {
      return context.assignments.bind(assignment);
    } else if (syntax instanceof IndexExpressionImpl index) {
      return context.members.index(bind(index.getBase()), index);
    } else if (syntax instanceof CallExpressionImpl call) {
      return context.calls.bind(call);
    } else if (syntax instanceof MemberExpressionImpl member) {
      return context.members.member(member);
    } else if (syntax instanceof CastExpressionImpl cast) {
      return context.casts.bind(cast);
    } else if (syntax instanceof UnaryExpressionImpl unary) {
      return context.unaryOperators.prefix(unary);
    } else if (syntax instanceof PostfixExpressionImpl postfix) {
      return context.unaryOperators.postfix(bind(postfix.getOperand()), postfix);
    } else if (syntax == null) {
      int end = context.tokens.size() - 1;
      return new Expr.Invalid(end, end, List.of());
    }
    return bindRarer(syntax);
  }

  private Expr bindRarer(Expression syntax) {
    int first = syntax.getFirstToken();
    if (syntax instanceof ConditionalExpression conditional) {
      return context.conditionals.bind(conditional);
    } else if (syntax instanceof CommaExpression comma) {
      return comma(comma);
    } else if (syntax instanceof CharacterLiteral character) {
      return context.literals.character(character.getText(), first);
    } else if (syntax instanceof BooleanLiteral truth) {
      return new Expr.IntegerLiteral(first, ScalarType.BOOL, truth.isValue() ? 1 : 0);
    } else if (syntax instanceof StringLiteral string) {
      return context.literals.string(string);
    } else if (syntax instanceof SizeofExpression sizeof) {
      return context.typeQueries.sizeof(sizeof);
    } else if (syntax instanceof OffsetofExpression offsetof) {
      return context.typeQueries.offsetof(offsetof);
    } else if (syntax instanceof TypesCompatibleExpression test) {
      return context.typeQueries.typesCompatible(test);
    } else if (syntax instanceof GenericSelection selection) {
      return context.typeQueries.select(selection);
    } else if (syntax instanceof ReinterpretExpression reinterpretation) {
      return context.casts.reinterpret(reinterpretation);
    } else if (syntax instanceof FunctionStyleCast cast) {
      return context.casts.functionStyle(cast);
    } else if (syntax instanceof StatementExpression statements) {
      return context.statements.asExpression(statements);
    } else if (syntax instanceof BlockLiteral block) {
      return context.functions.blockLiteral(block);
    }
    return invalid(syntax);
  }

  private Expr name(String name, int token) {
    Object found = context.scopes.find(name);
    if (found instanceof VariableSymbol variable) {
      context.scopes.markUse(token, variable);
      boolean isOld = variable.kind() == VariableSymbol.Kind.PROGRAM;
      return new Expr.Name(
          token, isOld ? context.records.completed(variable.type()) : variable.type(), variable);
    } else if (found instanceof EnumeratorSymbol enumerator) {
      context.scopes.markUse(token, enumerator);
      return new Expr.Name(token, enumerator.type(), enumerator);
    } else if (found == null) {
      Expr predefined = predefined(name, token);
      if (predefined != null) {
        return predefined;
      }
    }
    if (found instanceof Symbol symbol) {
      context.scopes.markUse(token, symbol);
    }
    if (found instanceof TypedefSymbol) {
      context.error(
          ErrorId.UNDECLARED_NAME, token, Wording.quote(name) + " is a type, not a value");
    } else if (found != null || context.dialect.builtins.isFunction(name)) {
      context.error(
          ErrorId.FUNCTION_POINTER,
          token,
          Wording.quote(name)
              + " is a function and can only be called: OpenCL C has no function pointers");
    } else {
      context.unknownNames.report(name, token, UnknownNames.Wanted.VALUE);
    }
    return new Expr.Invalid(token, token, List.of());
  }

  private @Nullable Expr predefined(String name, int token) {
    Long constant = context.dialect.builtins.constant(name);
    if (constant != null) {
      context.scopes.markUse(
          token, new BuiltinSymbol(name, BuiltinSymbol.Kind.CONSTANT, ScalarType.INT));
      return new Expr.IntegerLiteral(token, ScalarType.INT, constant);
    }
    Body body = context.body;
    return FUNCTION_NAME_WORDS.contains(name)
        ? Literals.string(token, token, ScalarType.CHAR, body == null ? "" : body.name)
        : null;
  }

  private Expr comma(CommaExpression syntax) {
    List<Expr> items = values(syntax.getOperands());
    Type type = items.get(items.size() - 1).type().unqualified();
    for (Expr item : items) {
      if (TypeRules.takesNoOperators(item.type()) && !type.isError()) {
        context.error(
            ErrorId.INVALID_OPERANDS,
            item,
            "the comma operator cannot take " + Wording.quote(item.type()));
        type = ErrorType.INSTANCE;
      }
    }
    return new Expr.Comma(syntax.getFirstToken(), syntax.getLastToken(), type, items);
  }

  List<Expr> values(List<Expression> syntax) {
    Expr[] values = new Expr[syntax.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = value(syntax.get(i));
    }
    return List.of(values);
  }

  /**
   * As {@link #constantInteger}, where the value only serves a check. Clang folds more than we do,
   * such as an element of a constant array; such a value is empty, and no error.
   */
  OptionalLong foldableInteger(Expr expression, String what) {
    return expression.type().isInteger() && ConstantRules.firstVariablePart(expression) == null
        ? Constants.integerOf(expression)
        : constantInteger(expression, what);
  }

  /** The value of an integer that must be known at compile time; empty after an error. */
  OptionalLong constantInteger(Expr expression, String what) {
    OptionalLong value =
        expression.type().isInteger() ? Constants.integerOf(expression) : OptionalLong.empty();
    if (value.isEmpty() && !ConstantRules.holdsError(expression)) {
      context.error(
          ErrorId.NOT_CONSTANT, expression, what + " must be an integer known at compile time");
    }
    return value;
  }
}

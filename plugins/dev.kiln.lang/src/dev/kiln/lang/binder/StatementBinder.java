package dev.kiln.lang.binder;

import dev.kiln.lang.symbols.LabelSymbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Stmt;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.xtext.ast.AsmOperand;
import dev.kiln.lang.xtext.ast.AsmStatement;
import dev.kiln.lang.xtext.ast.Block;
import dev.kiln.lang.xtext.ast.BreakStatement;
import dev.kiln.lang.xtext.ast.CaseStatement;
import dev.kiln.lang.xtext.ast.ContinueStatement;
import dev.kiln.lang.xtext.ast.DefaultStatement;
import dev.kiln.lang.xtext.ast.ForStatement;
import dev.kiln.lang.xtext.ast.GotoStatement;
import dev.kiln.lang.xtext.ast.LabeledStatement;
import dev.kiln.lang.xtext.ast.LocalLabels;
import dev.kiln.lang.xtext.ast.ReturnStatement;
import dev.kiln.lang.xtext.ast.Statement;
import dev.kiln.lang.xtext.ast.StatementExpression;
import dev.kiln.lang.xtext.ast.SwitchStatement;
import dev.kiln.lang.xtext.ast.impl.AsmStatementImpl;
import dev.kiln.lang.xtext.ast.impl.AttributedStatementImpl;
import dev.kiln.lang.xtext.ast.impl.BlockImpl;
import dev.kiln.lang.xtext.ast.impl.DeclarationImpl;
import dev.kiln.lang.xtext.ast.impl.DoStatementImpl;
import dev.kiln.lang.xtext.ast.impl.ExpressionStatementImpl;
import dev.kiln.lang.xtext.ast.impl.ForStatementImpl;
import dev.kiln.lang.xtext.ast.impl.IfStatementImpl;
import dev.kiln.lang.xtext.ast.impl.StaticAssertImpl;
import dev.kiln.lang.xtext.ast.impl.SwitchStatementImpl;
import dev.kiln.lang.xtext.ast.impl.WhileStatementImpl;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Statements, with their scopes and jumps. */
final class StatementBinder {
  private final Context context;

  StatementBinder(Context context) {
    this.context = context;
  }

  /** Binds the statements of a function or a block, in the scope that holds its parameters. */
  Stmt.Block bindBody(Block syntax, Body body) {
    Body outer = context.body;
    context.body = body;
    Stmt.Block block = statementsOf(syntax);
    context.body = outer;
    body.labels.finish();
    return block;
  }

  Expr asExpression(StatementExpression syntax) {
    if (context.body == null) {
      context.error(
          ErrorId.MISPLACED_STATEMENT, syntax, "statements can only stand inside a function");
      return ExpressionBinder.invalid(syntax);
    }
    Body body = body();
    StatementExpression outer = body.enclosure;
    boolean wasEnclosed = body.isEnclosedInSwitch;
    body.enclosure = syntax;
    body.isEnclosedInSwitch = true;
    Stmt.Block block = block(syntax.getBody());
    body.enclosure = outer;
    body.isEnclosedInSwitch = wasEnclosed;
    return new Expr.StatementExpression(
        syntax.getFirstToken(), syntax.getLastToken(), resultOf(block), block);
  }

  /** The type of the last statement that is not empty, if that is an expression. */
  private static Type resultOf(Stmt.Block block) {
    Stmt last = null;
    for (Stmt statement : block.statements()) {
      last = statement instanceof Stmt.Empty ? last : statement;
    }
    while (last instanceof Stmt.Labeled labeled) {
      last = labeled.body();
    }
    return last instanceof Stmt.Evaluate result
        ? result.expression().type().unqualified()
        : ScalarType.VOID;
  }

  private Stmt.Block block(Block syntax) {
    context.scopes.enter();
    Stmt.Block block = statementsOf(syntax);
    context.scopes.leave(syntax.getLastToken());
    return block;
  }

  private Stmt.Block statementsOf(Block syntax) {
    List<Statement> written = syntax.getStatements();
    Stmt[] statements = new Stmt[written.size()];
    for (int i = 0; i < statements.length; i++) {
      statements[i] = bind(written.get(i));
    }
    body().labels.leaveBlock();
    return new Stmt.Block(syntax.getFirstToken(), syntax.getLastToken(), List.of(statements));
  }

  private Stmt bind(@Nullable Statement syntax) {
    if (syntax == null) {
      return new Stmt.Empty(context.tokens.size() - 1, context.tokens.size() - 1);
    }
    int first = syntax.getFirstToken();
    int last = syntax.getLastToken();
    if (syntax instanceof ExpressionStatementImpl statement) {
      return new Stmt.Evaluate(first, last, context.expressions.value(statement.getExpression()));
    } else if (syntax instanceof BlockImpl block) {
      return block(block);
    } else if (syntax instanceof DeclarationImpl || syntax instanceof StaticAssertImpl) {
      List<Decl> declarations = new ArrayList<>(1);
      context.declarations.bindStatement(syntax, declarations);
      return new Stmt.Declare(first, last, List.copyOf(declarations));
    } else if (syntax instanceof IfStatementImpl branch) {
      Expr condition = context.conversions.condition(branch.getCondition());
      Stmt then = bind(branch.getThenBranch());
      return new Stmt.If(
          first,
          last,
          condition,
          then,
          branch.getElseBranch() == null ? null : bind(branch.getElseBranch()));
    } else if (syntax instanceof ForStatementImpl loop) {
      return forLoop(loop);
    } else if (syntax instanceof WhileStatementImpl loop) {
      return new Stmt.While(
          first,
          last,
          context.conversions.condition(loop.getCondition()),
          loopBody(loop.getBody()));
    } else if (syntax instanceof DoStatementImpl loop) {
      return new Stmt.DoWhile(
          first,
          last,
          loopBody(loop.getBody()),
          context.conversions.condition(loop.getCondition()));
    } else if (syntax instanceof SwitchStatementImpl selection) {
      return switchStatement(selection);
    } else if (syntax instanceof AttributedStatementImpl attributed) {
      context.attributes.checkOnStatement(attributed);
      return bind(attributed.getBody());
    } else if (syntax instanceof AsmStatementImpl assembly) {
      return assembly(assembly);
    }
    return jumpOrLabel(syntax, first, last);
  }

  private Stmt jumpOrLabel(Statement syntax, int first, int last) {
    Body body = body();
    if (syntax instanceof CaseStatement label) {
      return caseLabel(label);
    } else if (syntax instanceof DefaultStatement label) {
      SwitchCases cases = casesFor(first);
      if (cases != null) {
        reportDuplicate(first, first, cases.defaultToken, "this switch already has a default");
        cases.defaultToken = first;
      }
      return new Stmt.Case(first, last, null, null, bind(label.getBody()));
    } else if (syntax instanceof BreakStatement) {
      if (body.loops == 0 && body.cases == null) {
        reportMisplaced(first, "a loop or a switch");
      }
      return new Stmt.Break(first, last);
    } else if (syntax instanceof ContinueStatement) {
      if (body.loops == 0) {
        reportMisplaced(first, "a loop");
      }
      return new Stmt.Continue(first, last);
    } else if (syntax instanceof ReturnStatement result) {
      return new Stmt.Return(first, last, returned(result, body));
    } else if (syntax instanceof GotoStatement jump && jump.getName() != null) {
      return new Stmt.Goto(first, last, body.labels.use(jump));
    } else if (syntax instanceof LabeledStatement labeled) {
      LabelSymbol label = body.labels.define(labeled, body.enclosure);
      return new Stmt.Labeled(first, last, label, bind(labeled.getBody()));
    } else if (syntax instanceof LocalLabels names) {
      body.labels.declare(names);
    }
    return new Stmt.Empty(first, last);
  }

  private Stmt forLoop(ForStatement syntax) {
    context.scopes.enter();
    Stmt start = syntax.getInitializer() == null ? null : bind(syntax.getInitializer());
    if (start instanceof Stmt.Declare declare) {
      for (Decl declared : declare.declarations()) {
        if (declared instanceof Decl.Function
            || declared instanceof Decl.Typedef
            || (declared instanceof Decl.Variable variable
                && variable.symbol().kind() != VariableSymbol.Kind.BLOCK)) {
          context.error(
              ErrorId.MISPLACED_STATEMENT,
              declared.nameToken(),
              "a 'for' can declare only plain variables");
        }
      }
    }
    Expr condition =
        syntax.getCondition() == null ? null : context.conversions.condition(syntax.getCondition());
    Expr step = syntax.getStep() == null ? null : context.expressions.value(syntax.getStep());
    Stmt body = loopBody(syntax.getBody());
    context.scopes.leave(syntax.getLastToken());
    return new Stmt.For(
        syntax.getFirstToken(), syntax.getLastToken(), start, condition, step, body);
  }

  private Stmt loopBody(@Nullable Statement syntax) {
    body().loops++;
    Stmt statement = bind(syntax);
    body().loops--;
    return statement;
  }

  private Stmt switchStatement(SwitchStatement syntax) {
    Expr selector = context.expressions.value(syntax.getCondition());
    ScalarType type = selector.type().arithmetic();
    if (type != null && type.isInteger()) {
      type = type.promoted();
      selector = Conversions.convert(selector, type);
    } else {
      type = ScalarType.LONG;
      if (!selector.type().isError()) {
        context.error(
            ErrorId.INVALID_CONDITION,
            selector,
            "a switch needs an integer, not " + Wording.quote(selector.type()));
      }
    }
    SwitchCases outer = body().cases;
    boolean wasEnclosed = body().isEnclosedInSwitch;
    body().cases = new SwitchCases(type);
    body().isEnclosedInSwitch = false;
    Stmt statement = bind(syntax.getBody());
    body().cases = outer;
    body().isEnclosedInSwitch = wasEnclosed;
    return new Stmt.Switch(syntax.getFirstToken(), syntax.getLastToken(), selector, statement);
  }

  private Stmt caseLabel(CaseStatement syntax) {
    SwitchCases cases = casesFor(syntax.getFirstToken());
    Expr value = context.expressions.value(syntax.getValue());
    Expr end =
        syntax.getLastValue() == null ? null : context.expressions.value(syntax.getLastValue());
    OptionalLong low = context.expressions.foldableInteger(value, "a case's value");
    OptionalLong high =
        end == null ? low : context.expressions.foldableInteger(end, "a case's value");
    if (cases != null && low.isPresent() && high.isPresent()) {
      int earlier = cases.add(low.getAsLong(), high.getAsLong(), value.first());
      if (earlier >= 0) {
        reportDuplicate(
            value.first(),
            value.last(),
            earlier,
            "this switch already has a case for " + low.getAsLong());
      }
    }
    return new Stmt.Case(
        syntax.getFirstToken(), syntax.getLastToken(), value, end, bind(syntax.getBody()));
  }

  private @Nullable SwitchCases casesFor(int token) {
    if (body().cases == null) {
      reportMisplaced(token, "a switch");
    } else if (body().isEnclosedInSwitch) {
      Labels.reportJumpIn(context, token);
    }
    return body().cases;
  }

  private void reportDuplicate(int first, int last, int earlier, String message) {
    // A syntax error may have taken the head of an inner switch.
    if (earlier >= 0 && !context.isDamaged) {
      context
          .error(ErrorId.DUPLICATE_CASE, first, last, message)
          .remark("the first one is here", earlier);
    }
  }

  private void reportMisplaced(int token, String place) {
    if (!context.isDamaged) {
      context.error(
          ErrorId.MISPLACED_STATEMENT,
          token,
          Wording.quote(context.tokens.text(token)) + " is not inside " + place);
    }
  }

  private @Nullable Expr returned(ReturnStatement syntax, Body body) {
    Expr value = syntax.getValue() == null ? null : context.expressions.value(syntax.getValue());
    Type result = body.result;
    if (result == null) {
      body.result = value == null ? ScalarType.VOID : value.type().unqualified();
      return value;
    }
    String what = body.isBlock ? "this block" : Wording.quote(body.name);
    if (value == null) {
      if (!result.isVoid() && !result.isError()) {
        context.error(
            ErrorId.RETURN_VALUE,
            syntax.getFirstToken(),
            what + " must return a value of type " + Wording.quote(result));
      }
    } else if (!result.isVoid()) {
      return context.conversions.assign(value, result, Conversions.Purpose.RETURN, null);
    } else if (!value.type().isVoid() && !value.type().isError()) {
      context.error(
          ErrorId.RETURN_VALUE,
          syntax.getFirstToken(),
          value.last(),
          what + " is void and cannot return a value");
    }
    return value;
  }

  /** What assembly code does is unknown, so only its operands are bound. */
  private Stmt assembly(AsmStatement syntax) {
    List<Expr> operands = new ArrayList<>();
    for (AsmOperand output : syntax.getOutputs()) {
      Expr target = context.expressions.bind(output.getValue());
      if (!target.type().isError() && !Assignments.isLvalue(target)) {
        context.error(
            ErrorId.NOT_ASSIGNABLE, target, "an output of 'asm' must be something to write to");
      }
      Expr unknown = new Expr.Invalid(target.last(), target.last(), List.of());
      operands.add(
          new Expr.Assignment(
              target.first(), target.last(), target.type().unqualified(), null, target, unknown));
    }
    for (AsmOperand input : syntax.getInputs()) {
      operands.add(context.expressions.value(input.getValue()));
    }
    int first = syntax.getFirstToken();
    int last = syntax.getLastToken();
    return new Stmt.Evaluate(first, last, new Expr.Invalid(first, last, List.copyOf(operands)));
  }

  private Body body() {
    return Objects.requireNonNull(context.body);
  }
}

package dev.kiln.lang.binder;

import dev.kiln.lang.builtins.Argument;
import dev.kiln.lang.builtins.Overloads;
import dev.kiln.lang.builtins.Resolution;
import dev.kiln.lang.builtins.Signature;
import dev.kiln.lang.symbols.BuiltinSymbol;
import dev.kiln.lang.symbols.FileScope;
import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.targets.Features;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.types.BlockType;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.FunctionType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.xtext.ast.CallExpression;
import dev.kiln.lang.xtext.ast.Expression;
import dev.kiln.lang.xtext.ast.NameExpression;
import dev.kiln.lang.xtext.ast.ParenthesizedExpression;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Calls of the user's functions, of builtins and of blocks. */
final class Calls {
  private static final int CANDIDATES_SHOWN = 3;

  private final Context context;

  Calls(Context context) {
    this.context = context;
  }

  Expr bind(CallExpression syntax) {
    Expression callee = syntax.getCallee();
    while (callee instanceof ParenthesizedExpression parentheses) {
      callee = parentheses.getInner();
    }
    if (callee instanceof NameExpression name) {
      Object found = context.scopes.find(name.getName());
      if (found instanceof FunctionSymbol function) {
        return callFunction(
            syntax, name, function, context.expressions.values(syntax.getArguments()));
      } else if (found instanceof FileScope.Overloads overloads) {
        return callOverloaded(syntax, name, overloads.functions());
      } else if (found == null) {
        return callBuiltin(syntax, name, context.expressions.values(syntax.getArguments()));
      }
    }
    return callValue(syntax);
  }

  private Expr callFunction(
      CallExpression syntax, NameExpression name, FunctionSymbol function, List<Expr> arguments) {
    context.scopes.markUse(name.getFirstToken(), function);
    FunctionType type = function.type();
    int expected = type.parameters().size();
    boolean leansOnDefaults =
        arguments.size() < expected
            && context.scopes.file.get(FunctionBinder.requiredArgumentsKey(function.name()))
                instanceof Integer required
            && arguments.size() >= required;
    if (!leansOnDefaults && !checkCount(syntax, Wording.quote(function.name()), type, arguments)) {
      return invalid(syntax, arguments);
    }
    Type result = context.records.completed(type.result()).unqualified();
    if (!result.isVoid()
        && !context.requireComplete(
            result, name.getFirstToken(), name.getLastToken(), "the result")) {
      return invalid(syntax, arguments);
    }
    return new Expr.Call(
        syntax.getFirstToken(), syntax.getLastToken(), result, function, pass(arguments, type));
  }

  private Expr callOverloaded(
      CallExpression syntax, NameExpression name, List<FunctionSymbol> functions) {
    List<Expr> arguments = context.expressions.values(syntax.getArguments());
    List<Argument> described = describe(syntax, arguments);
    if (described == null) {
      return invalid(syntax, arguments);
    }
    List<FunctionSymbol> best = Overloads.best(functions, FunctionSymbol::type, described);
    if (best.size() == 1) {
      return callFunction(syntax, name, best.get(0), arguments);
    } else if (best.isEmpty() && context.dialect.builtins.isFunction(name.getName())) {
      return callBuiltin(syntax, name, arguments);
    }
    List<FunctionSymbol> candidates = best.isEmpty() ? functions : best;
    reportOverloads(
        name, arguments, !best.isEmpty(), candidates.stream().map(FunctionSymbol::type).toList());
    return invalid(syntax, arguments);
  }

  private Expr callBuiltin(CallExpression syntax, NameExpression callee, List<Expr> arguments) {
    String name = callee.getName();
    int token = callee.getFirstToken();
    if (!context.dialect.builtins.isFunction(name)) {
      context.unknownNames.report(name, token, UnknownNames.Wanted.FUNCTION);
      return invalid(syntax, arguments);
    }
    List<Argument> described = describe(syntax, arguments);
    Resolution resolution =
        described == null ? null : context.dialect.builtins.resolve(name, described);
    if (resolution instanceof Resolution.Found found) {
      FunctionType type = found.signature().type();
      context.scopes.markUse(token, new BuiltinSymbol(name, BuiltinSymbol.Kind.FUNCTION, type));
      return new Expr.BuiltinCall(
          syntax.getFirstToken(),
          syntax.getLastToken(),
          type.result(),
          name,
          type,
          pass(arguments, type));
    }
    context.scopes.markUse(
        token, new BuiltinSymbol(name, BuiltinSymbol.Kind.FUNCTION, ErrorType.INSTANCE));
    if (resolution instanceof Resolution.Ambiguous ambiguous) {
      reportOverloads(
          callee, arguments, true, ambiguous.candidates().stream().map(Signature::type).toList());
    } else if (resolution instanceof Resolution.NoMatch none) {
      reportOverloads(
          callee, arguments, false, none.candidates().stream().map(Signature::type).toList());
    } else if (resolution instanceof Resolution.Unavailable unavailable) {
      context.error(
          ErrorId.MISSING_FEATURE,
          token,
          spell(name, typesOf(arguments)) + " needs " + unavailable.needs());
    } else if (resolution instanceof Resolution.Rejected rejected) {
      boolean isSize = rejected.id().equals(ErrorId.AS_TYPE_SIZE.id());
      context.error(
          isSize ? ErrorId.AS_TYPE_SIZE : ErrorId.BUILTIN_ARGUMENT, token, rejected.message());
    }
    return invalid(syntax, arguments);
  }

  private Expr callValue(CallExpression syntax) {
    Expr callee = context.expressions.value(syntax.getCallee());
    List<Expr> arguments = context.expressions.values(syntax.getArguments());
    Type bare = callee.type().bare();
    if (bare instanceof BlockType block) {
      FunctionType type = block.function();
      if (context.assignments.isCaptured(callee)) {
        context.error(
            ErrorId.NOT_CALLABLE,
            callee,
            "a block cannot use a block variable of the function around it");
      } else if (checkCount(syntax, "this block", type, arguments)) {
        return new Expr.BlockCall(
            callee.first(), syntax.getLastToken(), type.result(), callee, pass(arguments, type));
      }
    } else if (!bare.isError()) {
      String what = callee instanceof Expr.Name name ? Wording.quote(name.symbol().name()) : "this";
      context.error(
          ErrorId.NOT_CALLABLE,
          callee.last(),
          callee.last() + 1,
          what + " is not a function: it has the type " + Wording.quote(callee.type()));
    }
    List<Expr> parts = new ArrayList<>(arguments);
    parts.add(0, callee);
    return invalid(syntax, parts);
  }

  private boolean checkCount(
      CallExpression syntax, String what, FunctionType type, List<Expr> arguments) {
    int expected = type.parameters().size();
    if (arguments.size() == expected || (arguments.size() > expected && type.isVariadic())) {
      return true;
    } else if (context.isDamaged && !isWhole(syntax, arguments)) {
      return false;
    }
    boolean isShort = arguments.size() < expected;
    context.error(
        ErrorId.ARGUMENT_COUNT,
        isShort ? syntax.getLastToken() : arguments.get(expected).first(),
        isShort ? syntax.getLastToken() : syntax.getLastToken() - 1,
        what
            + " takes "
            + Wording.count(expected, "argument")
            + ", but this call passes "
            + arguments.size());
    return false;
  }

  private boolean isWhole(CallExpression syntax, List<Expr> arguments) {
    return context.tokens.text(syntax.getLastToken()).equals(")")
        && arguments.stream().noneMatch(argument -> argument.type().isError());
  }

  private List<Expr> pass(List<Expr> arguments, FunctionType function) {
    Expr[] passed = new Expr[arguments.size()];
    for (int i = 0; i < passed.length; i++) {
      Expr argument = arguments.get(i);
      passed[i] =
          i < function.parameters().size()
              ? context.conversions.assign(
                  argument, function.parameters().get(i), Conversions.Purpose.PASS, null)
              : passVariadic(argument);
    }
    return List.of(passed);
  }

  private Expr passVariadic(Expr argument) {
    if (!context.requireComplete(
        argument.type(), argument.first(), argument.last(), "an argument")) {
      return Conversions.spoiled(argument);
    }
    ScalarType number = argument.type().arithmetic();
    if (number == null) {
      return argument;
    }
    boolean hasDouble = context.dialect.target.has(Features.FP64);
    ScalarType smallest =
        number.isInteger() ? ScalarType.INT : hasDouble ? ScalarType.DOUBLE : ScalarType.FLOAT;
    return Conversions.convert(argument, number.common(smallest));
  }

  /** Null if one of them is in error, which would only make the call ambiguous. */
  private @Nullable List<Argument> describe(CallExpression syntax, List<Expr> arguments) {
    if (context.isDamaged && !isWhole(syntax, arguments)) {
      return null;
    }
    List<Argument> described = new ArrayList<>(arguments.size());
    for (Expr argument : arguments) {
      if (TypeRules.mentionsError(argument.type())) {
        return null;
      }
      described.add(
          new Argument(argument.type().unqualified(), context.conversions.isNullPointer(argument)));
    }
    return described;
  }

  private void reportOverloads(
      NameExpression callee,
      List<Expr> arguments,
      boolean isAmbiguous,
      List<FunctionType> candidates) {
    String name = callee.getName();
    OverloadAdvice advice = new OverloadAdvice(context, arguments, candidates);
    StringJoiner nearest = new StringJoiner(", ");
    advice.nearest().stream()
        .limit(CANDIDATES_SHOWN)
        .forEach(type -> nearest.add(spell(name, type.parameters())));
    String call = spell(name, typesOf(arguments));
    Report report;
    ScalarType first = arguments.isEmpty() ? null : arguments.get(0).type().component();
    if (name.equals("abs") && first != null && first.isFloating()) {
      ErrorId id = isAmbiguous ? ErrorId.AMBIGUOUS_CALL : ErrorId.NO_MATCHING_OVERLOAD;
      report =
          context.error(id, callee, "'abs' takes integers; use 'fabs' for floating-point numbers");
      report.offer(
          "Change to 'fabs'",
          Finding.Edit.replace(callee.getFirstToken(), callee.getLastToken(), "fabs"));
    } else if (isAmbiguous) {
      report =
          context.error(
              ErrorId.AMBIGUOUS_CALL, callee, call + " is ambiguous: it could mean " + nearest);
    } else if (nearest.length() == 0) {
      String takes = Wording.quote(name) + " takes " + advice.argumentCounts();
      report =
          context.error(
              ErrorId.ARGUMENT_COUNT, callee, takes + ", but this call passes " + arguments.size());
    } else {
      report =
          context.error(
              ErrorId.NO_MATCHING_OVERLOAD,
              callee,
              "there is no " + call + "; the nearest: " + nearest);
    }
    advice.offerFixes(report);
  }

  private static List<Type> typesOf(List<Expr> arguments) {
    return arguments.stream().map(Expr::type).toList();
  }

  private static String spell(String name, List<Type> parameters) {
    StringJoiner list = new StringJoiner(", ", name + "(", ")");
    parameters.forEach(
        parameter -> list.add(parameter.isError() ? "T" : parameter.unqualified().spelling()));
    return list.toString();
  }

  private static Expr invalid(CallExpression syntax, List<Expr> parts) {
    return new Expr.Invalid(syntax.getFirstToken(), syntax.getLastToken(), List.copyOf(parts));
  }
}

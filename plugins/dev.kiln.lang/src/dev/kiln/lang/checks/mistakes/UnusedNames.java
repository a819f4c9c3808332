package dev.kiln.lang.checks.mistakes;

import dev.kiln.lang.checks.Check;
import dev.kiln.lang.checks.Inspection;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Finding.Edit;
import dev.kiln.lang.tree.NameIndex;
import dev.kiln.lang.tree.Stmt;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Variables and parameters that nothing names. What a macro declares is not the user's to remove.
 */
public final class UnusedNames {
  private UnusedNames() {}

  public static void check(Decl.Function function, Inspection at) {
    NameIndex names = at.bound().names();
    Map<Symbol, Integer> unused = new LinkedHashMap<>();
    for (int token = function.first(); token <= function.last(); token++) {
      if (names.symbolAt(token) instanceof VariableSymbol variable) {
        if (names.declares(token)) {
          unused.put(variable, token);
        } else {
          unused.remove(variable);
        }
      }
    }
    if (!unused.isEmpty()) {
      function.parameters().forEach(parameter -> check(parameter, null, unused, at));
      function.walkWhile(
          node -> {
            if (node instanceof Stmt.Declare statement) {
              statement.declarations().forEach(declared -> check(declared, statement, unused, at));
            }
            return !(node instanceof Expr);
          });
    }
  }

  private static void check(
      Decl declared, Stmt.@Nullable Declare statement, Map<Symbol, Integer> unused, Inspection at) {
    if (!(declared instanceof Decl.Variable variable)
        || !unused.containsKey(variable.symbol())
        || !at.isWrittenOut(variable.nameToken())
        || at.find(variable.first(), variable.last(), "unused", "__unused__") >= 0) {
      return;
    }
    Check check = statement == null ? Check.UNUSED_PARAMETER : Check.UNUSED_VARIABLE;
    String name = variable.symbol().name();
    Finding finding = check.atNameOf(variable, "'" + name + "' is never used");
    if (statement != null
        && statement.declarations().size() == 1
        && !at.tokens().text(statement.first() - 1).equals("(")
        && !hasEffects(variable)) {
      finding =
          finding.withRemedy(
              "Remove '" + name + "'", Edit.remove(statement.first(), statement.last()));
    }
    at.report(finding);
  }

  private static boolean hasEffects(Decl.Variable variable) {
    boolean[] found = {false};
    variable.walk(
        node ->
            found[0] |=
                node instanceof Expr.Call
                    || node instanceof Expr.BlockCall
                    || node instanceof Expr.Assignment
                    || (node instanceof Expr.BuiltinCall call && !call.name().startsWith("get_"))
                    || (node instanceof Expr.Unary unary && unary.operator().writesOperand()));
    return found[0];
  }
}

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
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Variables and parameters that nothing names. What a macro declares is not the user's to remove.
 */
public final class UnusedNames {
  private static final Pattern WORD_OR_COMMENT = Pattern.compile("\\w+|//.*|/\\*(?s:.*?)\\*/");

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
    if (!function.symbol().isKernel()) {
      // Helpers often share one signature, or are written for several configurations.
      function.parameters().forEach(parameter -> unused.remove(parameter.symbol()));
    }
    unused.values().removeIf(token -> !at.isWrittenOut(token));
    if (!unused.isEmpty()) {
      Set<String> repeated =
          repeatedWords(at.tokens().span(function.first(), function.last()).text());
      unused.keySet().removeIf(variable -> repeated.contains(variable.name()));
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

  /** A name that the text has twice may be used under an inactive {@code #if}, or by a macro. */
  private static Set<String> repeatedWords(String text) {
    Set<String> seen = new HashSet<>();
    Set<String> repeated = new HashSet<>();
    for (Matcher word = WORD_OR_COMMENT.matcher(text); word.find(); ) {
      if (!seen.add(word.group())) {
        repeated.add(word.group());
      }
    }
    return repeated;
  }

  private static void check(
      Decl declared, Stmt.@Nullable Declare statement, Map<Symbol, Integer> unused, Inspection at) {
    if (!(declared instanceof Decl.Variable variable)
        || !unused.containsKey(variable.symbol())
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

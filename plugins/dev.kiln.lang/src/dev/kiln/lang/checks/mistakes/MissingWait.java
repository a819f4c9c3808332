package dev.kiln.lang.checks.mistakes;

import dev.kiln.lang.checks.Assignments;
import dev.kiln.lang.checks.Check;
import dev.kiln.lang.checks.Inspection;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Node;
import dev.kiln.lang.tree.Stmt;
import dev.kiln.lang.types.OpaqueType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An asynchronous copy whose event never reaches a wait, or any place that might lead to one. */
public final class MissingWait {
  private MissingWait() {}

  public static void check(Expr.BuiltinCall call, Inspection at) {
    Decl.Function function = at.bound().definition();
    if (!isCopy(call) || function == null || !at.bound().errors().isEmpty()) {
      return;
    }
    List<Node> path = new ArrayList<>();
    function.walkWhile(
        node -> node.contains(call.first()) && node.last() >= call.last() && path.add(node));
    path.removeIf(node -> node instanceof Expr.Parenthesized || node instanceof Expr.Conversion);
    Node user = path.get(path.size() - 2);
    Symbol joined = variableOf(call.arguments().get(call.arguments().size() - 1));
    Symbol holder = null;
    if (user instanceof Decl.Variable variable) {
      holder = variable.symbol();
    } else if (user instanceof Expr.Assignment assignment) {
      holder = variableOf(assignment.target());
    }
    boolean isLost =
        holder == null
            ? user instanceof Stmt.Evaluate
            : !isUsed(holder, function) || isOverwritten(holder, path);
    boolean isJoined = joined != null && (isParameter(joined) || isUsed(joined, function));
    if (isLost && !isJoined) {
      String message = "nothing waits for this copy; pass its event to wait_group_events";
      at.report(Check.MISSING_WAIT.at(call.first(), call.first(), message));
    }
  }

  private static boolean isCopy(Node node) {
    return node instanceof Expr.BuiltinCall call
        && call.name().startsWith("async_work_group")
        && call.type().bare() == OpaqueType.EVENT;
  }

  private static boolean isParameter(Symbol symbol) {
    return symbol instanceof VariableSymbol variable
        && variable.kind() == VariableSymbol.Kind.PARAMETER;
  }

  private static @Nullable Symbol variableOf(Expr expression) {
    Expr.Name name = Assignments.variableOf(expression.asWritten());
    return name == null ? null : name.symbol();
  }

  /** Whether the variable is named other than to hold a copy's event or to join its own. */
  private static boolean isUsed(Symbol event, Node scope) {
    int[] uses = {0};
    scope.walk(
        node -> {
          if (node instanceof Expr.Name name && name.symbol().equals(event)) {
            uses[0]++;
          } else if (node instanceof Expr.Assignment set
              && event.equals(variableOf(set.target()))) {
            uses[0] -= joins(set.value().asWritten(), event) ? 2 : 1;
          }
        });
    return uses[0] > 0;
  }

  private static boolean joins(Expr value, Symbol event) {
    return isCopy(value)
        && value instanceof Expr.BuiltinCall call
        && event.equals(variableOf(call.arguments().get(call.arguments().size() - 1)));
  }

  /** Whether the next statement of the block that names the event replaces it with a new one. */
  private static boolean isOverwritten(Symbol event, List<Node> path) {
    if (path.size() < 4 || !(path.get(path.size() - 4) instanceof Stmt.Block block)) {
      return false;
    }
    for (Stmt statement : block.statements()) {
      if (statement.first() <= path.get(path.size() - 3).last()) {
        continue;
      }
      if (statement instanceof Stmt.Evaluate evaluate
          && evaluate.expression() instanceof Expr.Assignment set
          && set.target() instanceof Expr.Name name
          && name.symbol().equals(event)) {
        return isCopy(set.value().asWritten()) && !joins(set.value().asWritten(), event);
      }
      if (isUsed(event, statement)) {
        return false;
      }
    }
    return false;
  }
}

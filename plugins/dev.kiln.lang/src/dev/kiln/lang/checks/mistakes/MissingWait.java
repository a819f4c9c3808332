package dev.kiln.lang.checks.mistakes;

import dev.kiln.lang.checks.Assignments;
import dev.kiln.lang.checks.Check;
import dev.kiln.lang.checks.Inspection;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Node;
import dev.kiln.lang.tree.Stmt;
import dev.kiln.lang.types.OpaqueType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An asynchronous copy whose event never reaches a wait, or any place that might lead to one. */
public final class MissingWait {
  /** A copy, and the variable that takes its event; null if the event is dropped. */
  private record Copy(Expr.BuiltinCall call, @Nullable Symbol holder) {}

  private final Inspection at;
  private final List<Copy> copies = new ArrayList<>();

  /** The tokens that name a variable only to hold a copy's event, or to join its own. */
  private final BitSet idleNames = new BitSet();

  private final Set<Symbol> used = new HashSet<>();

  /** For a plain variable, the copy whose event it took, if nothing has used or branched since. */
  private final Map<Symbol, Expr.BuiltinCall> fresh = new HashMap<>();

  private int endOfBranch;

  private MissingWait(Inspection at) {
    this.at = at;
  }

  public static void check(Decl.Function function, Inspection at) {
    MissingWait check = new MissingWait(at);
    function.parameters().forEach(parameter -> check.used.add(parameter.symbol()));
    function.walk(check::visit);
    for (Copy copy : check.copies) {
      if (!check.used.contains(copy.holder()) && !check.used.contains(joinedBy(copy.call()))) {
        check.report(copy.call());
      }
    }
  }

  private void visit(Node node) {
    if (node instanceof Expr.Name name && !idleNames.get(name.first())) {
      used.add(name.symbol());
      fresh.remove(name.symbol());
    } else if (node instanceof Decl.Variable variable && variable.initializer() != null) {
      note(variable.initializer(), variable.symbol(), true);
    } else if (node instanceof Stmt.Evaluate statement) {
      noteStatement(statement.expression().withoutParentheses());
    } else if (node instanceof Stmt.If || node instanceof Stmt.Switch) {
      // Copies in different branches may share a variable.
      endOfBranch = Math.max(endOfBranch, node.last());
    }
  }

  private void noteStatement(Expr expression) {
    if (!(expression instanceof Expr.Assignment assignment)) {
      note(expression, null, false);
      return;
    }
    Expr.Name holder = Assignments.variableOf(assignment.target());
    if (holder != null) {
      idleNames.set(holder.first());
      note(assignment.value(), holder.symbol(), assignment.target() instanceof Expr.Name);
    }
  }

  private void note(Expr value, @Nullable Symbol holder, boolean isWholeVariable) {
    if (!(value.asWritten() instanceof Expr.BuiltinCall call
        && call.name().startsWith("async_")
        && call.type().bare() == OpaqueType.EVENT)) {
      return;
    }
    copies.add(new Copy(call, holder));
    Symbol joined = joinedBy(call);
    if (joined != null && (holder == null || holder.equals(joined))) {
      idleNames.set(lastArgumentOf(call).asWritten().first());
    } else if (holder != null && isWholeVariable && joined == null && call.first() > endOfBranch) {
      Expr.BuiltinCall overwritten = fresh.put(holder, call);
      if (overwritten != null) {
        report(overwritten);
      }
    }
  }

  private static Expr lastArgumentOf(Expr.BuiltinCall copy) {
    return copy.arguments().get(copy.arguments().size() - 1);
  }

  private static @Nullable Symbol joinedBy(Expr.BuiltinCall copy) {
    Expr.Name name = Assignments.variableOf(lastArgumentOf(copy).asWritten());
    return name == null ? null : name.symbol();
  }

  private void report(Expr.BuiltinCall copy) {
    String message = "nothing waits for this copy; pass its event to wait_group_events";
    at.report(Check.MISSING_WAIT.at(copy.first(), copy.first(), message));
  }
}

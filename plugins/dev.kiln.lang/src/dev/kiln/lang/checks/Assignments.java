package dev.kiln.lang.checks;

import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Node;
import dev.kiln.lang.tree.UnaryOperator;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which variables of a declaration keep the value that they start with. */
public final class Assignments {
  private final Map<Symbol, Expr> initializers = new HashMap<>();
  private final Set<Symbol> changed = new HashSet<>();
  private final Set<Symbol> addressTaken = new HashSet<>();

  /** The first tokens of the names in {@code *p}, and of the operators in {@code f(&x)}. */
  private final BitSet plainUses = new BitSet();

  private final Set<Symbol> usedOtherwise = new HashSet<>();

  public Assignments(List<? extends Node> roots) {
    for (Node root : roots) {
      root.walk(this::note);
    }
  }

  /** The variable that holds an lvalue, through fields, components and subscripts of arrays. */
  public static Expr.@Nullable Name variableOf(Expr lvalue) {
    Expr part = lvalue.withoutParentheses();
    while (!(part instanceof Expr.Name name)) {
      if (part instanceof Expr.Member member && !member.isArrow()) {
        part = member.base().withoutParentheses();
      } else if (part instanceof Expr.Swizzle swizzle) {
        part = swizzle.base().withoutParentheses();
      } else if (part instanceof Expr.Index index && !index.base().asWritten().type().isPointer()) {
        part = index.base().asWritten();
      } else {
        return null;
      }
    }
    return name;
  }

  public Set<Symbol> changed() {
    return Collections.unmodifiableSet(changed);
  }

  public boolean isChanged(Symbol variable) {
    return changed.contains(variable) || isAddressTaken(variable);
  }

  /** Whether a pointer appears only as {@code *p}, so that nothing else reaches its target. */
  public boolean isOnlyDereferenced(Symbol pointer) {
    return !usedOtherwise.contains(pointer);
  }

  /** The variable in an argument {@code &x}. */
  public static @Nullable Symbol lentBy(Expr argument) {
    return argument.asWritten() instanceof Expr.Unary unary
            && unary.operator() == UnaryOperator.ADDRESS_OF
            && unary.operand() instanceof Expr.Name name
        ? name.symbol()
        : null;
  }

  /** A variable that is only lent to the user's functions counts as changed by the calls. */
  public boolean isAddressTaken(Symbol variable) {
    return addressTaken.contains(variable);
  }

  /** The expression as written or, for a variable that never changes, its initialiser. */
  public Expr origin(Expr expression) {
    Expr written = expression.asWritten();
    while (written instanceof Expr.Name name && !isChanged(name.symbol())) {
      Expr initializer = initializers.get(name.symbol());
      if (initializer == null || initializer.last() >= name.first()) {
        break;
      }
      written = initializer.asWritten();
    }
    return written;
  }

  private void note(Node node) {
    if (node instanceof Decl.Variable variable && variable.initializer() != null) {
      initializers.put(variable.symbol(), variable.initializer());
    } else if (node instanceof Expr.Assignment assignment) {
      add(changed, assignment.target());
    } else if (node instanceof Expr.Unary unary && unary.operator().writesOperand()) {
      add(changed, unary.operand());
    } else if (node instanceof Expr.Unary unary && unary.operator() == UnaryOperator.ADDRESS_OF) {
      add(plainUses.get(unary.first()) ? changed : addressTaken, unary.operand());
    } else if (node instanceof Expr.Unary unary && unary.operator() == UnaryOperator.DEREFERENCE) {
      plainUses.set(unary.operand().first(), unary.operand() instanceof Expr.Name);
    } else if (node instanceof Expr.Call call) {
      for (Expr argument : call.arguments()) {
        plainUses.set(argument.asWritten().first(), lentBy(argument) != null);
      }
    } else if (node instanceof Expr.Name name
        && name.type().isPointer()
        && !plainUses.get(name.first())) {
      usedOtherwise.add(name.symbol());
    }
  }

  private static void add(Set<Symbol> variables, Expr lvalue) {
    Expr.Name name = variableOf(lvalue);
    if (name != null) {
      variables.add(name.symbol());
    }
  }
}

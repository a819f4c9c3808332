package dev.kiln.lang.checks.parallel;

import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.lang.tree.Node;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which work-items are running the present statement: those that meet the conditions of the
 * branches around it, and have not taken a jump to somewhere further on.
 */
final class Guard {
  /** A place that work-items may have left for. Its term in {@link Values} says which have. */
  static final class Jump {
    @Nullable Node firstVarying;
  }

  private record Branch(Term condition, Node source) {}

  private final Values values;
  private final List<Branch> branches = new ArrayList<>();
  private final List<Jump> jumps = new ArrayList<>();

  Guard(Values values) {
    this.values = values;
  }

  static void addConjuncts(Term condition, List<Term> conjuncts) {
    boolean isNot = condition.kind() == Term.Kind.NOT;
    if (condition.operator() == BinaryOperator.AND) {
      condition.operands().forEach(operand -> addConjuncts(operand, conjuncts));
    } else if (isNot && condition.operand(0).operator() == BinaryOperator.OR) {
      condition
          .operand(0)
          .operands()
          .forEach(operand -> addConjuncts(Terms.not(operand), conjuncts));
    } else if (isNot && condition.operand(0).kind() == Term.Kind.NOT) {
      addConjuncts(condition.operand(0).operand(0), conjuncts);
    } else if (!condition.isTrue() && !conjuncts.contains(condition)) {
      conjuncts.add(condition);
    }
  }

  List<Term> conditions() {
    List<Term> conditions = new ArrayList<>();
    branches.forEach(branch -> addConjuncts(branch.condition(), conditions));
    jumps.forEach(jump -> addConjuncts(Terms.not(values.get(jump)), conditions));
    return conditions;
  }

  /** The first condition or jump that parts the work-items. */
  @Nullable Node cause() {
    for (Branch branch : branches) {
      if (branch.condition().has(Term.VARIES)) {
        return branch.source();
      }
    }
    for (Jump jump : jumps) {
      if (values.get(jump).has(Term.VARIES)) {
        return jump.firstVarying;
      }
    }
    return null;
  }

  boolean isDead() {
    for (Jump jump : jumps) {
      if (values.get(jump).isTrue()) {
        return true;
      }
    }
    return false;
  }

  Jump open() {
    Jump jump = new Jump();
    jumps.add(jump);
    values.set(jump, Terms.FALSE);
    return jump;
  }

  /** Lets the work-items that took the jump run again, and says which they were. */
  Term close(Jump jump) {
    jumps.remove(jump);
    return values.get(jump);
  }

  void take(Jump jump, Node source) {
    Term elsewhere = Terms.FALSE;
    for (Jump other : jumps) {
      elsewhere = other.equals(jump) ? elsewhere : Terms.or(elsewhere, values.get(other));
    }
    if (jump.firstVarying == null && cause() != null) {
      jump.firstVarying = source;
    }
    // Those that have returned are gone for good, so it does no harm to count them in.
    boolean onlyReturned = elsewhere.equals(values.get(jumps.get(0))) && !jump.equals(jumps.get(0));
    values.set(jump, onlyReturned ? Terms.TRUE : Terms.or(values.get(jump), Terms.not(elsewhere)));
  }

  /** Runs both sides of a choice, and leaves each variable as the side taken would. */
  void choose(Term condition, Node source, Runnable then, Runnable otherwise) {
    if (condition.isConstant()) {
      (condition.isTrue() ? then : otherwise).run();
      return;
    }
    int mark = values.mark();
    boolean thenEnds = runUnder(condition, source, then);
    Map<Object, Term> ifTrue = values.rewind(mark);
    boolean otherwiseEnds = runUnder(Terms.not(condition), source, otherwise);
    Map<Object, Term> ifFalse = values.rewind(mark);
    Set<Object> keys = new LinkedHashSet<>(ifTrue.keySet());
    keys.addAll(ifFalse.keySet());
    for (Object key : keys) {
      Term first = ifTrue.getOrDefault(key, values.get(key));
      Term second = ifFalse.getOrDefault(key, values.get(key));
      if (key instanceof Jump) {
        values.set(key, first.equals(second) ? first : Terms.selectTruth(condition, first, second));
      } else if (key instanceof Symbol && thenEnds != otherwiseEnds) {
        values.set(key, thenEnds ? second : first);
      } else {
        values.set(key, Terms.select(condition, first, second));
      }
    }
  }

  private boolean runUnder(Term condition, Node source, Runnable body) {
    branches.add(new Branch(condition, source));
    body.run();
    branches.remove(branches.size() - 1);
    return isDead();
  }
}

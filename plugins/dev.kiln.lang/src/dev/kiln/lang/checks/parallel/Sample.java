package dev.kiln.lang.checks.parallel;

import dev.kiln.lang.tree.BinaryOperator;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;

/**
 * One imagined work-group, for which terms can be worked out. It is the first group of its launch.
 *
 * @param shape the group's size along the three dimensions
 * @param unknowns the values given to opaque terms
 */
record Sample(List<Long> shape, ToLongFunction<Term> unknowns) {
  private static final int GROUPS = 1024;

  /** A group with this side along each dimension whose bit is set. */
  static List<Long> shapeOf(long side, int dimensions) {
    return List.of(
        (dimensions & 1) == 0 ? 1 : side,
        (dimensions & 2) == 0 ? 1 : side,
        (dimensions & 4) == 0 ? 1 : side);
  }

  /** A bit for each dimension of which the terms use an id. */
  static int dimensionsOf(List<Term> terms) {
    int dimensions = 0;
    for (Term leaf : leavesOf(terms)) {
      if (leaf.kind() == Term.Kind.LOCAL_ID || leaf.kind() == Term.Kind.GLOBAL_ID) {
        dimensions |= 1 << leaf.number();
      }
    }
    return dimensions;
  }

  static Set<Term> leavesOf(List<Term> terms) {
    Set<Term> leaves = new LinkedHashSet<>();
    terms.forEach(term -> term.forEachLeaf(leaves::add));
    return leaves;
  }

  int items() {
    return (int) (shape.get(0) * shape.get(1) * shape.get(2));
  }

  /** The work-items for which all the conditions hold. */
  BitSet passing(List<Term> conditions) {
    BitSet passing = new BitSet();
    passing.set(0, items());
    for (Term condition : conditions) {
      for (int item = passing.nextSetBit(0); item >= 0; item = passing.nextSetBit(item + 1)) {
        passing.set(item, valueOf(condition, item) != 0);
      }
    }
    return passing;
  }

  /** An address is given as its offset in its object. */
  long valueOf(Term term, int item) {
    return switch (term.kind()) {
      case CONSTANT -> term.number();
      case LOCAL_ID, GLOBAL_ID -> idOf(item, (int) term.number());
      case GROUP_ID, LOCAL_OBJECT, GLOBAL_OBJECT, PARAMETER -> 0;
      case LOCAL_SIZE -> shape.get((int) term.number());
      case GLOBAL_SIZE -> shape.get((int) term.number()) * GROUPS;
      case HELD -> valueOf(term.operand(0), item);
      case NOT -> valueOf(term.operand(0), item) == 0 ? 1 : 0;
      case SELECT -> valueOf(term.operand(valueOf(term.operand(0), item) != 0 ? 1 : 2), item);
      case BINARY ->
          apply(
              Objects.requireNonNull(term.operator()),
              valueOf(term.operand(0), item),
              valueOf(term.operand(1), item),
              term.number() == 1);
      case OPAQUE, WITH, PART -> unknowns.applyAsLong(term);
    };
  }

  private long idOf(int item, int dimension) {
    long rest = item;
    for (int lower = 0; lower < dimension; lower++) {
      rest /= shape.get(lower);
    }
    return rest % shape.get(dimension);
  }

  static long apply(BinaryOperator operator, long a, long b, boolean isUnsigned) {
    int order = isUnsigned ? Long.compareUnsigned(a, b) : Long.compare(a, b);
    return switch (operator) {
      case MULTIPLY -> a * b;
      case DIVIDE -> b == 0 ? 0 : isUnsigned ? Long.divideUnsigned(a, b) : a / b;
      case REMAINDER -> b == 0 ? 0 : isUnsigned ? Long.remainderUnsigned(a, b) : a % b;
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case SHIFT_LEFT -> a << b;
      case SHIFT_RIGHT -> isUnsigned ? a >>> b : a >> b;
      case BIT_AND -> a & b;
      case BIT_XOR -> a ^ b;
      case BIT_OR -> a | b;
      case LESS -> truth(order < 0);
      case GREATER -> truth(order > 0);
      case LESS_OR_EQUAL -> truth(order <= 0);
      case GREATER_OR_EQUAL -> truth(order >= 0);
      case EQUAL -> truth(a == b);
      case NOT_EQUAL -> truth(a != b);
      case AND -> truth(a != 0 && b != 0);
      case OR -> truth(a != 0 || b != 0);
    };
  }

  private static long truth(boolean holds) {
    return holds ? 1 : 0;
  }
}

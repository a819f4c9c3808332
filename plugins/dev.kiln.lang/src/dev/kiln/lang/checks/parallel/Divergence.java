package dev.kiln.lang.checks.parallel;

import dev.kiln.lang.checks.Check;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A barrier or a work-group function must be reached by every work-item of a group, or by none. */
final class Divergence {
  private static final int MOST_ITEMS = 1024;

  private final List<Long> requiredShape;
  private final List<Finding> findings;
  private final Set<Integer> reported = new HashSet<>();

  Divergence(List<Long> requiredShape, List<Finding> findings) {
    this.requiredShape = requiredShape;
    this.findings = findings;
  }

  /** Gives the steps with each flagged one made harmless, so that callers do not flag it again. */
  List<Step> check(List<Step> steps) {
    List<Step> rest = new ArrayList<>(steps.size());
    for (Step step : steps) {
      if (step.effect().needsWholeGroup()
          && step.effect().guard().stream().anyMatch(this::partsTheGroup)) {
        report(step);
        rest.add(new Step(Effect.ANYTHING, step.place(), null, 0));
      } else {
        rest.add(step);
      }
    }
    return rest;
  }

  /** A test of ids alone, such as {@code get_local_id(0) < get_local_size(0)}, can be tried out. */
  private boolean partsTheGroup(Term condition) {
    if (!condition.has(Term.VARIES)) {
      return false;
    }
    List<Term> conditions = List.of(condition);
    Set<Term> leaves = Sample.leavesOf(conditions);
    boolean hasGlobalSize = leaves.stream().anyMatch(leaf -> leaf.kind() == Term.Kind.GLOBAL_SIZE);
    for (Term leaf : leaves) {
      boolean isTried =
          switch (leaf.kind()) {
            case CONSTANT, LOCAL_ID, LOCAL_SIZE, GLOBAL_SIZE -> true;
            // Only the first group is tried, which is enough for a bare test against the size.
            case GLOBAL_ID -> hasGlobalSize && leaves.size() == 2;
            default -> false;
          };
      if (!isTried) {
        return true;
      }
    }
    int dimensions = Sample.dimensionsOf(conditions);
    long side =
        Integer.bitCount(dimensions) == 1 ? MOST_ITEMS : Integer.bitCount(dimensions) == 2 ? 32 : 8;
    List<List<Long>> shapes =
        List.of(
            Sample.shapeOf(side, dimensions),
            Sample.shapeOf(side / 4, dimensions),
            Sample.shapeOf(Math.max(2, side / 64), dimensions));
    for (List<Long> shape : Races.isUsable(requiredShape) ? List.of(requiredShape) : shapes) {
      Sample sample = new Sample(shape, unknown -> 0);
      int passing = sample.passing(conditions).cardinality();
      if (passing > 0 && passing < sample.items()) {
        return true;
      }
    }
    return false;
  }

  private void report(Step step) {
    if (!reported.add(step.place().first())) {
      return;
    }
    String what =
        step.callNumber() > 0
            ? "the '" + step.effect().name() + "'" + step.inCallee()
            : "this '" + step.effect().name() + "'";
    Finding finding =
        step.finding(
            Check.DIVERGENT_BARRIER,
            "not every work-item of a group reaches "
                + what
                + ", so the kernel may hang or go wrong");
    Node cause = step.cause();
    if (cause != null) {
      String remark =
          cause instanceof Expr
              ? "this differs between work-items"
              : "only some work-items leave here";
      finding = finding.withRemark(remark, cause.first(), cause.last());
    }
    findings.add(finding);
  }
}

package dev.kiln.lang.checks.parallel;

import dev.kiln.lang.checks.Check;
import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.types.AddressSpace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Many work-items of a kernel writing one address, plainly or with an atomic. */
final class SameAddress {
  private static final int SIDE = 8;
  private static final int MANY = SIDE / 2 + 1;

  /** A kernel that reads no id is taken to be a single task. */
  private final boolean readsId;

  private final List<Finding> findings;
  private final Set<Integer> reported = new HashSet<>();
  private boolean mayHoldALock;

  SameAddress(boolean readsId, List<Finding> findings) {
    this.readsId = readsId;
    this.findings = findings;
  }

  void check(List<Step> steps) {
    for (Step step : steps) {
      Effect effect = step.effect();
      if (effect.isAccess() && effect.kind() != Effect.Kind.READ && effect.subject().isUniform()) {
        Finding finding = effect.isWrite() ? checkWrite(step) : checkAtomic(step);
        if (finding != null && reported.add(finding.first())) {
          findings.add(finding);
        }
      }
      mayHoldALock |= effect.kind() == Effect.Kind.ATOMIC && effect.subject().isUniform();
    }
  }

  private @Nullable Finding checkWrite(Step step) {
    Effect write = step.effect();
    boolean isUpdate = write.kind() == Effect.Kind.UPDATE;
    if (!readsId || (isUpdate && mayHoldALock) || !manyPass(write.guard(), isUpdate)) {
      return null;
    }
    String place = "the same place in '" + write.name() + "'" + step.inCallee();
    if (write.kind() == Effect.Kind.UNIFORM_WRITE) {
      return step.finding(
          Check.REDUNDANT_WRITE, "many work-items write one value to " + place + "; one would do");
    }
    String outcome =
        isUpdate
            ? "updates are lost; use an atomic or a reduction"
            : "which value stays is left to chance";
    return step.finding(
        Check.SAME_ADDRESS_WRITE, "many work-items write " + place + ", so " + outcome);
  }

  private @Nullable Finding checkAtomic(Step step) {
    Effect atomic = step.effect();
    if (atomic.space() != AddressSpace.GLOBAL
        || atomic.subject().has(Term.BY_GROUP)
        || !manyPass(atomic.guard(), false)) {
      return null;
    }
    String message =
        "every work-item updates the same atomic in '"
            + atomic.name()
            + "'"
            + step.inCallee()
            + "; combining in each group first is often several times faster";
    return step.finding(Check.CONTENDED_ATOMIC, message);
  }

  /** A test of data for equality may pick one work-item, while a threshold lets several pass. */
  private static boolean manyPass(List<Term> guard, boolean trustsThresholds) {
    List<Term> ofIds = new ArrayList<>();
    for (Term condition : guard) {
      if (!condition.isKnown()
          || (condition.has(Term.FROM_DATA) && !(trustsThresholds && isThreshold(condition)))) {
        return false;
      } else if (condition.has(Term.VARIES) && !condition.has(Term.FROM_DATA)) {
        ofIds.add(condition);
      }
    }
    List<Long> shape = Sample.shapeOf(SIDE, Math.max(1, Sample.dimensionsOf(ofIds)));
    Sample sample = new Sample(shape, unknown -> 1 << 20);
    return sample.passing(ofIds).cardinality() >= MANY * sample.items() / SIDE;
  }

  private static boolean isThreshold(Term condition) {
    Term test = condition.kind() == Term.Kind.NOT ? condition.operand(0) : condition;
    BinaryOperator operator = test.operator();
    return operator != null
        && operator.isComparison()
        && operator != BinaryOperator.EQUAL
        && operator != BinaryOperator.NOT_EQUAL;
  }
}

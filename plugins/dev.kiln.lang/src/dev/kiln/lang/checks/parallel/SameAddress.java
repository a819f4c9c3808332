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
  private static final int SHORTEST_SCRATCH = 64;
  private static final int SIDE = 8;
  private static final int MANY = SIDE / 2 + 1;

  private final List<Finding> findings;
  private final Set<Integer> reported = new HashSet<>();
  private final Set<List<String>> reportedInCalls = new HashSet<>();
  private final Set<@Nullable Term> indexedById = new HashSet<>();
  private boolean mayHoldALock;

  SameAddress(List<Finding> findings) {
    this.findings = findings;
  }

  void check(List<Step> steps) {
    for (Step step : steps) {
      Term address = step.effect().subject();
      if (address.isKnown() && address.has(Term.FROM_ID)) {
        indexedById.add(address.object());
      }
    }
    for (Step step : steps) {
      Effect effect = step.effect();
      if (effect.isAccess() && effect.kind() != Effect.Kind.READ && effect.subject().isUniform()) {
        Finding finding = effect.isWrite() ? checkWrite(step) : checkAtomic(step);
        // Helpers that all write one object show one mistake, however often they are called.
        if (finding != null
            && (step.callNumber() == 0 || reportedInCalls.add(List.of(finding.id(), effect.name())))
            && reported.add(finding.first())) {
          findings.add(finding);
        }
      }
      mayHoldALock |= effect.kind() == Effect.Kind.ATOMIC && effect.subject().isUniform();
    }
  }

  private @Nullable Finding checkWrite(Step step) {
    Effect write = step.effect();
    boolean isUpdate = write.kind() == Effect.Kind.UPDATE;
    if ((isUpdate && mayHoldALock) || isScratch(write) || !manyPass(write.guard(), isUpdate)) {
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

  /** A long local array that no id indexes is scratch space, for groups of one work-item. */
  private boolean isScratch(Effect write) {
    Term object = write.subject().object();
    return object != null
        && object.kind() == Term.Kind.LOCAL_OBJECT
        && object.number() >= SHORTEST_SCRATCH * write.bytes()
        && !indexedById.contains(object);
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
  static boolean manyPass(List<Term> guard, boolean trustsThresholds) {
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

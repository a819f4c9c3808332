package dev.kiln.lang.checks.parallel;

import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.types.TypeLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Finds the hazards between the work-items of a group.
 *
 * <p>A function is run once on symbols, so that each value is a {@link Term} of the ids. A loop is
 * run for its first two iterations, which shows what one iteration does to the next; after it, what
 * it changed is unsure. A call replays the callee's {@link Summary} with the arguments put in. The
 * result is a list of {@link Effect}s, each with the conditions under which it happens. A barrier
 * is divergent if one of its conditions varies. For a race there must be a witness: the addresses
 * and conditions are worked out for an imagined group, and two of its work-items must really meet.
 */
public final class WorkItemAnalysis {
  /** The value of a longer function that has no effects is not worth a formula. */
  private static final int MOST_TOKENS_OF_A_FORMULA = 200;

  /** Every label adds a condition to every effect before it. */
  private static final int MOST_LABELS = 32;

  /** With no barrier or local memory, only writes to one address are at stake. */
  private static final int MOST_TOKENS_WITHOUT_SHARING = 4000;

  private WorkItemAnalysis() {}

  public static Outcome of(
      Decl.Function function,
      Activity activity,
      List<Summary> callees,
      Function<FunctionSymbol, Summary> summaries,
      TypeLayout layout) {
    if (activity.labels > MOST_LABELS) {
      return new Outcome(callees, Summary.UNKNOWN, List.of());
    }
    boolean readsId = activity.readsId || callees.stream().anyMatch(callee -> callee.readsId);
    boolean isIdle =
        activity.isIdle()
            && !readsId
            && callees.stream().allMatch(callee -> callee.effects.isEmpty());
    boolean synchronises = activity.synchronises || anyEffect(callees, Effect::needsWholeGroup);
    int tokens = function.last() - function.first();
    boolean writes = activity.writesShared || anyEffect(callees, Effect::isWrite);
    boolean sharesData = synchronises || (activity.touchesLocal && writes);
    if ((isIdle && tokens > MOST_TOKENS_OF_A_FORMULA)
        || (!synchronises && !activity.touchesLocal && tokens > MOST_TOKENS_WITHOUT_SHARING)) {
      return new Outcome(
          callees, new Summary(Terms.UNSURE, List.of(), List.of(), readsId), List.of());
    }
    Machine machine = new Machine(function, layout, summaries, synchronises, sharesData, activity);
    Term result = machine.run();
    List<Finding> findings = new ArrayList<>();
    List<Long> shape = function.requiredGroupSize();
    List<Step> steps = machine.steps;
    if (!shape.equals(List.of(1L, 1L, 1L))) {
      steps = new Divergence(shape, findings).check(steps);
      // A kernel that reads no id is taken as a single task, and a helper is left to its callers.
      steps = readsId ? new Races(shape, findings).check(steps) : steps;
    }
    if (function.symbol().isKernel()) {
      new SameAddress(findings).check(readsId ? steps : List.of());
      return new Outcome(callees, Summary.UNKNOWN, findings);
    }
    List<Effect> effects = steps.stream().map(Step::effect).toList();
    return new Outcome(
        callees, new Summary(result, machine.outputTerms(), effects, readsId), findings);
  }

  private static boolean anyEffect(List<Summary> callees, Predicate<Effect> test) {
    return callees.stream().anyMatch(callee -> callee.effects.stream().anyMatch(test));
  }
}

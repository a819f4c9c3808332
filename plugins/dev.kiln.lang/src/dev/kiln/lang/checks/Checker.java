package dev.kiln.lang.checks;

import dev.kiln.lang.checks.parallel.Outcome;
import dev.kiln.lang.checks.parallel.Summary;
import dev.kiln.lang.checks.parallel.WorkItemAnalysis;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.tree.BoundDeclaration;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.lang.types.TypeLayout;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The warnings and notes of one version of a program.
 *
 * <p>Each top-level declaration is checked by itself once, and its {@link Facts} are kept for as
 * long as its bound tree lives, through edits elsewhere and across the programs that share it. The
 * rest is done callees first, along the call graph. While every declaration's {@link Outline} stays
 * as it was, so does that graph, and only the declarations that changed are looked at, with the
 * callers of any whose summary changed. Once made, any thread may read it.
 */
public final class Checker {
  /** All that was found in one declaration. */
  private record Verdict(Summary summary, List<Finding> findings) {}

  private final Target target;
  private final CallGraph graph;
  private final List<ProgramRule> rules;

  // By index. They are apart so that a pass over all of them need not look at any.
  private final BoundDeclaration[] judged;
  private final Verdict[] verdicts;
  private final BitSet withFindings;

  private Checker(Target target, CallGraph graph) {
    this.target = target;
    this.graph = graph;
    this.rules =
        List.of(
            new Linkage(graph),
            new StructPadding(graph, target),
            new ConstantMemory(graph, target));
    this.judged = new BoundDeclaration[graph.units().size()];
    this.verdicts = new Verdict[judged.length];
    this.withFindings = new BitSet();
  }

  private Checker(Checker earlier) {
    this.target = earlier.target;
    this.graph = earlier.graph;
    this.rules = earlier.rules;
    this.judged = earlier.judged.clone();
    this.verdicts = earlier.verdicts.clone();
    this.withFindings = (BitSet) earlier.withFindings.clone();
  }

  /**
   * Checks a program.
   *
   * @param earlier that of another version, for the same target
   */
  public static Checker of(
      List<PlacedDeclaration> declarations,
      Target target,
      @Nullable Checker earlier,
      Cancellation cancellation) {
    BitSet pending = earlier == null ? null : earlier.ranksOfChanged(declarations, cancellation);
    Checker checker;
    if (earlier != null && pending != null) {
      checker = new Checker(earlier);
    } else {
      List<Outline> outlines = new ArrayList<>(declarations.size());
      for (PlacedDeclaration declaration : declarations) {
        cancellation.throwIfCancelled();
        outlines.add(Facts.of(declaration, target).outline);
      }
      checker = new Checker(target, new CallGraph(outlines));
      pending = new BitSet();
      pending.set(0, declarations.size());
    }
    checker.judge(pending, declarations, cancellation);
    return checker;
  }

  /** The findings, in no order, at their default severities. */
  public List<Diagnostic> diagnosticsAt(List<PlacedDeclaration> declarations) {
    List<Diagnostic> diagnostics = new ArrayList<>();
    for (int i = withFindings.nextSetBit(0); i >= 0; i = withFindings.nextSetBit(i + 1)) {
      for (Finding finding : verdicts[i].findings) {
        diagnostics.add(declarations.get(i).place(finding));
      }
    }
    return diagnostics;
  }

  /** Null if the call graph does not fit the declarations. */
  private @Nullable BitSet ranksOfChanged(
      List<PlacedDeclaration> declarations, Cancellation cancellation) {
    if (declarations.size() != verdicts.length) {
      return null;
    }
    BitSet ranks = new BitSet();
    for (int i = 0; i < verdicts.length; i++) {
      if (declarations.get(i).bound() != judged[i]) {
        cancellation.throwIfCancelled();
        Unit unit = graph.units().get(i);
        if (!Facts.of(declarations.get(i), target).outline.equals(unit.outline)) {
          return null;
        }
        ranks.set(unit.rank);
      }
    }
    return ranks;
  }

  private void judge(
      BitSet pending, List<PlacedDeclaration> declarations, Cancellation cancellation) {
    for (int rank = pending.nextSetBit(0); rank >= 0; rank = pending.nextSetBit(rank + 1)) {
      cancellation.throwIfCancelled();
      Unit unit = graph.calleesFirst().get(rank);
      Verdict old = verdicts[unit.index];
      PlacedDeclaration declaration = declarations.get(unit.index);
      Verdict verdict = judge(unit, declaration);
      judged[unit.index] = declaration.bound();
      verdicts[unit.index] = verdict;
      withFindings.set(unit.index, !verdict.findings.isEmpty());
      if (old != null && !old.summary.equals(verdict.summary)) {
        unit.callers.forEach(caller -> pending.set(caller.rank));
      }
    }
  }

  private Verdict judge(Unit unit, PlacedDeclaration declaration) {
    Facts facts = Facts.of(declaration, target);
    List<Finding> findings = new ArrayList<>(facts.findings);
    for (ProgramRule rule : rules) {
      try {
        rule.check(unit, facts, declaration.tokens(), findings);
      } catch (RuntimeException | StackOverflowError e) {
        findings.add(Rule.fault(rule.name(), e, 0));
      }
    }
    Summary summary = Summary.UNKNOWN;
    if (unit.needsSummary && !unit.isRecursive && facts.isSound) {
      try {
        Outcome outcome = analyseWorkItems(facts);
        summary = outcome.summary();
        findings.addAll(outcome.findings());
      } catch (RuntimeException | StackOverflowError e) {
        findings.add(Rule.fault("work-items", e, 0));
      }
    }
    return new Verdict(summary, List.copyOf(findings));
  }

  private Outcome analyseWorkItems(Facts facts) {
    List<Summary> given = new ArrayList<>(facts.callees.size());
    facts.callees.forEach(callee -> given.add(summaryOf(callee.key())));
    List<Outcome> known = facts.outcomes;
    for (Outcome outcome : known) {
      if (outcome.calleeSummaries().equals(given)) {
        return outcome;
      }
    }
    Outcome outcome =
        WorkItemAnalysis.of(
            Objects.requireNonNull(facts.definition),
            facts.activity,
            given,
            function -> summaryOf(Facts.keyOf(function)),
            TypeLayout.forAddressBits(target.addressBits()));
    facts.outcomes = known.isEmpty() ? List.of(outcome) : List.of(outcome, known.get(0));
    return outcome;
  }

  private Summary summaryOf(String key) {
    Unit callee = graph.definitionOf(key);
    return callee == null ? Summary.UNKNOWN : verdicts[callee.index].summary;
  }
}

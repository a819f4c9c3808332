package dev.kiln.lang.checks;

import dev.kiln.lang.checks.parallel.Outcome;
import dev.kiln.lang.checks.parallel.Summary;
import dev.kiln.lang.checks.parallel.WorkItemAnalysis;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.tree.BoundDeclaration;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.lang.types.TypeLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds the warnings and notes of a program.
 *
 * <p>Each top-level declaration is checked once, and its {@link Facts} are kept for as long as its
 * bound tree lives, through edits elsewhere and across the programs that share it. What is left for
 * each new version of the text is a pass over the call graph, in which a function's work-items are
 * analysed again only if it changed or the summary of a function that it calls did. Any thread may
 * use it.
 */
public final class Checker {
  private final Map<Target, Map<BoundDeclaration, Facts>> caches = new ConcurrentHashMap<>();

  /** The findings, in no order, at their default severities. */
  public List<Diagnostic> check(
      List<PlacedDeclaration> declarations, Target target, Cancellation cancellation) {
    List<Unit> units = unitsOf(declarations, target, cancellation);
    CallGraph graph = new CallGraph(units);
    guard("linkage", units, () -> Linkage.check(units, graph));
    guard(Check.STRUCT_PADDING.id(), units, () -> StructPadding.check(units, graph, target));
    guard(Check.CONSTANT_TOO_LARGE.id(), units, () -> ConstantMemory.check(graph, target));
    analyseWorkItems(graph, target, cancellation);
    List<Diagnostic> diagnostics = new ArrayList<>();
    for (Unit unit : units) {
      unit.placeFindings(diagnostics);
    }
    return diagnostics;
  }

  private List<Unit> unitsOf(
      List<PlacedDeclaration> declarations, Target target, Cancellation cancellation) {
    Map<BoundDeclaration, Facts> cache = caches.computeIfAbsent(target, t -> new WeakHashMap<>());
    List<Unit> units = new ArrayList<>(declarations.size());
    for (PlacedDeclaration declaration : declarations) {
      Facts facts;
      synchronized (cache) {
        facts = cache.get(declaration.bound());
      }
      if (facts == null) {
        cancellation.throwIfCancelled();
        facts = new Facts(declaration, target);
        synchronized (cache) {
          cache.put(declaration.bound(), facts);
        }
      }
      units.add(new Unit(declaration, facts));
    }
    return units;
  }

  private static void analyseWorkItems(CallGraph graph, Target target, Cancellation cancellation) {
    List<Unit> order = graph.calleesFirst();
    for (int i = order.size() - 1; i >= 0; i--) {
      Unit unit = order.get(i);
      unit.needsSummary |= unit.isKernel() || unit.facts.activity.hasHazardsOfItsOwn();
      if (unit.needsSummary) {
        unit.callees.forEach(callee -> callee.needsSummary = true);
      }
    }
    for (Unit unit : order) {
      if (unit.needsSummary && unit.facts.isSound && !unit.isRecursive) {
        cancellation.throwIfCancelled();
        guard("work-items", List.of(unit), () -> analyse(unit, target));
      }
    }
  }

  private static void analyse(Unit unit, Target target) {
    List<Summary> given = new ArrayList<>(unit.callees.size());
    unit.callees.forEach(callee -> given.add(callee.summary));
    Outcome outcome = unit.facts.outcome;
    if (outcome == null || !outcome.calleeSummaries().equals(given)) {
      Map<String, Summary> byKey = new HashMap<>();
      unit.callees.forEach(callee -> byKey.put(callee.facts.key, callee.summary));
      outcome =
          WorkItemAnalysis.of(
              unit.definition(),
              unit.facts.activity,
              given,
              function -> byKey.getOrDefault(Facts.keyOf(function), Summary.UNKNOWN),
              TypeLayout.forAddressBits(target.addressBits()));
      unit.facts.outcome = outcome;
    }
    unit.summary = outcome.summary();
    outcome.findings().forEach(unit::report);
  }

  private static void guard(String what, List<Unit> units, Runnable check) {
    try {
      check.run();
    } catch (RuntimeException | StackOverflowError e) {
      units.get(0).report(Rule.fault(what, e, 0));
    }
  }
}

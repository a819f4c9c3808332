package dev.kiln.lang.checks;

import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.types.TypeLayout;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Flags a kernel whose constant tables, with those of its helpers, do not fit a device. */
final class ConstantMemory implements ProgramRule {
  private final TypeLayout layout;
  private final Target smallest;
  private final long limit;
  private final boolean allFit;

  ConstantMemory(CallGraph graph, Target target) {
    layout = TypeLayout.forAddressBits(target.addressBits());
    smallest =
        Collections.min(
            target.all(), Comparator.comparingLong(each -> each.limits().constantMemoryBytes()));
    limit = smallest.limits().constantMemoryBytes();
    Set<VariableSymbol> all = new HashSet<>();
    for (Unit unit : graph.units()) {
      if (!unit.outline.constantsUsed().isEmpty()) {
        all.addAll(unit.outline.constantsUsed());
      }
    }
    allFit = sizeOf(all) <= limit;
  }

  @Override
  public String name() {
    return Check.CONSTANT_TOO_LARGE.id();
  }

  @Override
  public void check(Unit unit, Facts facts, DeclarationTokens tokens, List<Finding> findings) {
    long bytes = allFit || !unit.outline.isKernel() ? 0 : sizeOf(reachedFrom(unit));
    if (bytes > limit && facts.definition != null) {
      String message =
          "'%s' uses %d bytes of constant memory, but %s has %d"
              .formatted(facts.definition.symbol().name(), bytes, smallest.label(), limit);
      findings.add(Check.CONSTANT_TOO_LARGE.atNameOf(facts.definition, message));
    }
  }

  private long sizeOf(Set<VariableSymbol> variables) {
    long bytes = 0;
    for (VariableSymbol variable : variables) {
      bytes = Math.min(TypeLayout.TOO_LARGE, bytes + layout.sizeOf(variable.type()));
    }
    return bytes;
  }

  private static Set<VariableSymbol> reachedFrom(Unit kernel) {
    Set<VariableSymbol> reached = new HashSet<>();
    Set<Unit> seen = new HashSet<>(List.of(kernel));
    Deque<Unit> pending = new ArrayDeque<>(seen);
    while (!pending.isEmpty()) {
      Unit unit = pending.pop();
      reached.addAll(unit.outline.constantsUsed());
      for (Unit callee : unit.callees) {
        if (seen.add(callee)) {
          pending.push(callee);
        }
      }
    }
    return reached;
  }
}

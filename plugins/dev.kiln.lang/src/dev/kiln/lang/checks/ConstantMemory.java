package dev.kiln.lang.checks;

import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.types.TypeLayout;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Flags a kernel whose constant tables, with those of its helpers, do not fit a device. */
final class ConstantMemory {
  private ConstantMemory() {}

  static void check(CallGraph graph, Target target) {
    TypeLayout layout = TypeLayout.forAddressBits(target.addressBits());
    Target smallest =
        Collections.min(
            target.all(), Comparator.comparingLong(each -> each.limits().constantMemoryBytes()));
    long limit = smallest.limits().constantMemoryBytes();
    Set<VariableSymbol> all = new HashSet<>();
    for (Unit unit : graph.calleesFirst()) {
      if (!unit.facts.constantsUsed.isEmpty()) {
        all.addAll(unit.facts.constantsUsed);
      }
    }
    if (sizeOf(all, layout) <= limit) {
      return;
    }
    for (Unit kernel : graph.kernels()) {
      long bytes = sizeOf(reachedFrom(kernel), layout);
      if (bytes > limit) {
        String message =
            "'%s' uses %d bytes of constant memory, but %s has %d"
                .formatted(kernel.definition().symbol().name(), bytes, smallest.label(), limit);
        kernel.report(Check.CONSTANT_TOO_LARGE.atNameOf(kernel.definition(), message));
      }
    }
  }

  private static long sizeOf(Set<VariableSymbol> variables, TypeLayout layout) {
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
      reached.addAll(unit.facts.constantsUsed);
      for (Unit callee : unit.callees) {
        if (seen.add(callee)) {
          pending.push(callee);
        }
      }
    }
    return reached;
  }
}

package dev.kiln.lang.checks;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Who calls whom, with cycles found by Tarjan's algorithm, on a stack of its own. */
final class CallGraph {
  private final Map<String, Unit> definitions;
  private final List<Unit> units = new ArrayList<>();
  private final List<Unit> calleesFirst = new ArrayList<>();
  private final Deque<Unit> path = new ArrayDeque<>();
  private final Deque<Unit> open = new ArrayDeque<>();
  private int discovered;

  CallGraph(List<Outline> outlines) {
    definitions = new HashMap<>(outlines.size() * 2);
    for (Outline outline : outlines) {
      Unit unit = new Unit(units.size(), outline);
      units.add(unit);
      if (outline.file() != null) {
        definitions.putIfAbsent(outline.key(), unit);
      }
    }
    units.forEach(this::link);
    for (Unit unit : units) {
      if (unit.discovery == 0) {
        search(unit);
      }
    }
    for (int rank = calleesFirst.size() - 1; rank >= 0; rank--) {
      Unit unit = calleesFirst.get(rank);
      unit.needsSummary |= unit.outline.isKernel() || unit.outline.hasHazardsOfItsOwn();
      if (unit.needsSummary) {
        unit.callees.forEach(callee -> callee.needsSummary = true);
      }
    }
  }

  @Nullable Unit definitionOf(String key) {
    return definitions.get(key);
  }

  /** Every declaration, in the program's order. */
  List<Unit> units() {
    return units;
  }

  /** Every declaration, after the functions that it calls. */
  List<Unit> calleesFirst() {
    return calleesFirst;
  }

  private void link(Unit caller) {
    List<String> keys = caller.outline.callees();
    if (keys.isEmpty()) {
      return;
    }
    caller.callees = new ArrayList<>(keys.size());
    for (String key : keys) {
      Unit callee = definitions.get(key);
      if (callee != null) {
        caller.callees.add(callee);
        callee.callers = callee.callers.isEmpty() ? new ArrayList<>(2) : callee.callers;
        callee.callers.add(caller);
      }
    }
  }

  private void search(Unit root) {
    enter(root);
    while (!path.isEmpty()) {
      Unit unit = path.getFirst();
      if (unit.nextCallee == unit.callees.size()) {
        leave(path.pop());
        continue;
      }
      Unit callee = unit.callees.get(unit.nextCallee++);
      if (callee.discovery == 0) {
        enter(callee);
      } else if (callee.cycle == 0) {
        unit.lowLink = Math.min(unit.lowLink, callee.discovery);
        callee.isRecursive = true;
      }
    }
  }

  private void enter(Unit unit) {
    unit.discovery = ++discovered;
    unit.lowLink = unit.discovery;
    path.push(unit);
    open.push(unit);
  }

  private void leave(Unit unit) {
    if (unit.lowLink < unit.discovery) {
      unit.isRecursive = true;
      path.getFirst().lowLink = Math.min(path.getFirst().lowLink, unit.lowLink);
      return;
    }
    while (unit.cycle == 0) {
      Unit member = open.pop();
      member.cycle = unit.discovery;
      member.rank = calleesFirst.size();
      calleesFirst.add(member);
    }
  }
}

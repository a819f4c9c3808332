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
  private final List<Unit> kernels = new ArrayList<>();
  private final List<Unit> calleesFirst = new ArrayList<>();
  private final Deque<Unit> path = new ArrayDeque<>();
  private final Deque<Unit> open = new ArrayDeque<>();
  private int discovered;

  CallGraph(List<Unit> units) {
    definitions = new HashMap<>(units.size() * 2);
    List<Unit> functions = new ArrayList<>();
    for (Unit unit : units) {
      if (unit.facts.definition != null) {
        functions.add(unit);
        definitions.putIfAbsent(unit.facts.key, unit);
      }
      if (unit.isKernel()) {
        kernels.add(unit);
      }
    }
    functions.forEach(this::link);
    for (Unit function : functions) {
      if (function.discovery == 0) {
        search(function);
      }
    }
  }

  @Nullable Unit definitionOf(String key) {
    return definitions.get(key);
  }

  List<Unit> kernels() {
    return kernels;
  }

  /** Every function, after those that it calls. */
  List<Unit> calleesFirst() {
    return calleesFirst;
  }

  private void link(Unit caller) {
    if (caller.facts.callees.isEmpty()) {
      return;
    }
    caller.callees = new ArrayList<>(caller.facts.callees.size());
    for (Facts.Callee called : caller.facts.callees) {
      Unit callee = definitions.get(called.key());
      if (callee != null) {
        caller.callees.add(callee);
        callee.isCalled = true;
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
      calleesFirst.add(member);
    }
  }
}

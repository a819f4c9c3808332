package dev.kiln.lang.checks;

import java.util.List;

/** A top-level declaration's place in a call graph, which alone changes it. */
final class Unit {
  /** Among the program's declarations. */
  final int index;

  final Outline outline;

  /** Those that the program defines. */
  List<Unit> callees = List.of();

  List<Unit> callers = List.of();
  boolean isRecursive;

  /** Whether a kernel, or a function with hazards of its own, can reach it. */
  boolean needsSummary;

  /** Its place in {@link CallGraph#calleesFirst}. */
  int rank;

  // The state of CallGraph's search. Functions that call each other end with the same cycle.
  int discovery;
  int lowLink;
  int nextCallee;
  int cycle;

  Unit(int index, Outline outline) {
    this.index = index;
    this.outline = outline;
  }
}

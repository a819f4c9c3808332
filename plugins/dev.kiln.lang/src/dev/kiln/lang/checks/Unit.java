package dev.kiln.lang.checks;

import dev.kiln.lang.checks.parallel.Summary;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.PlacedDeclaration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A top-level declaration's place in one version of one program. */
final class Unit {
  final PlacedDeclaration declaration;
  final Facts facts;

  /** Those that the program defines. */
  List<Unit> callees = List.of();

  boolean isCalled;
  boolean isRecursive;
  boolean needsSummary;
  Summary summary = Summary.UNKNOWN;

  // The state of CallGraph's search. Functions that call each other end with the same cycle.
  int discovery;
  int lowLink;
  int nextCallee;
  int cycle;

  private @Nullable List<Finding> added;

  Unit(PlacedDeclaration declaration, Facts facts) {
    this.declaration = declaration;
    this.facts = facts;
  }

  Decl.Function definition() {
    return Objects.requireNonNull(facts.definition);
  }

  boolean isKernel() {
    return facts.definition != null && facts.definition.symbol().isKernel();
  }

  void report(Finding finding) {
    if (added == null) {
      added = new ArrayList<>();
    }
    added.add(finding);
  }

  void placeFindings(List<Diagnostic> diagnostics) {
    if (added == null && facts.findings.isEmpty()) {
      return;
    }
    // One mistake in a macro's argument, or under two rules, is still one.
    Set<List<Object>> seen = new HashSet<>();
    for (List<Finding> findings :
        List.of(facts.findings, added == null ? List.<Finding>of() : added)) {
      for (Finding finding : findings) {
        Diagnostic diagnostic = declaration.place(finding);
        if (seen.add(List.of(diagnostic.span(), diagnostic.message()))) {
          diagnostics.add(diagnostic);
        }
      }
    }
  }
}

package dev.kiln.lang.checks;

import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.tree.Finding;
import java.util.List;

/**
 * A check that needs the whole program. It is made from a call graph, and so serves every version
 * of the text that has the same outlines.
 */
interface ProgramRule {
  /** The name under which a fault of its own is reported. */
  String name();

  /** Adds what it finds in one declaration. */
  void check(Unit unit, Facts facts, DeclarationTokens tokens, List<Finding> findings);
}

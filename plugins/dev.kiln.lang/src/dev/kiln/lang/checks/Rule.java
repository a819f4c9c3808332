package dev.kiln.lang.checks;

import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Node;
import java.util.function.BiConsumer;

/** A check of every node of one kind. */
public record Rule<N extends Node>(Check check, Class<N> kind, BiConsumer<N, Inspection> body) {
  void apply(Node node, Inspection inspection) {
    try {
      body.accept(kind.cast(node), inspection);
    } catch (RuntimeException | StackOverflowError e) {
      inspection.report(fault(check.id(), e, node.first()));
    }
  }

  /** A check that throws is our fault, and must not stop the others. */
  static Finding fault(String what, Throwable thrown, int token) {
    String message = "Kiln's check '" + what + "' failed here, which is a fault in Kiln: " + thrown;
    return Finding.of("internal-error", Severity.WARNING, message, token, token);
  }
}

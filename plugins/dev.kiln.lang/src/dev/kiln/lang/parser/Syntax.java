package dev.kiln.lang.parser;

import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.xtext.ast.Statement;
import dev.kiln.lang.xtext.ast.impl.DeclarationImpl;
import java.util.List;
import java.util.Map;

/**
 * What the parser made of one top-level declaration's tokens. Threads share it; nothing changes it.
 *
 * @param trees usually one; none if it made no sense, and more if a missing semicolon joined them
 * @param wounds the statements that had to be repaired
 * @param typeChanges the names that it makes types at file scope, or makes no longer types
 */
public record Syntax(
    List<Statement> trees,
    List<Finding> errors,
    List<Wound> wounds,
    Map<String, Boolean> typeChanges) {

  /** Tokens whose meaning is a guess, so that other diagnostics about them would mislead. */
  public record Wound(int first, int last) {}

  public boolean definesFunction() {
    return !trees.isEmpty()
        && trees.get(0) instanceof DeclarationImpl declaration
        && declaration.getBody() != null;
  }

  public boolean isDamaged() {
    return !wounds.isEmpty() || !errors.isEmpty();
  }
}

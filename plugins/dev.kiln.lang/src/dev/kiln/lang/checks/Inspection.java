package dev.kiln.lang.checks;

import dev.kiln.lang.source.Span;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.lang.tree.BoundDeclaration;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Node;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.TypeLayout;
import dev.kiln.lang.types.Types;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One top-level declaration while its checks run: what they may ask, and where they report. */
public final class Inspection {
  private final PlacedDeclaration declaration;
  private final Target target;
  private final List<Finding> findings = new ArrayList<>();
  private final BitSet deadTokens = new BitSet();
  private @Nullable Assignments assignments;
  private @Nullable Boolean usesDouble;
  private @Nullable Boolean takesRemainders;

  Inspection(PlacedDeclaration declaration, Target target) {
    this.declaration = declaration;
    this.target = target;
  }

  public Target target() {
    return target;
  }

  public TypeLayout layout() {
    return TypeLayout.forAddressBits(target.addressBits());
  }

  public BoundDeclaration bound() {
    return declaration.bound();
  }

  public DeclarationTokens tokens() {
    return declaration.tokens();
  }

  /** Adds a finding, unless it repeats the last. */
  public void report(Finding finding) {
    if (findings.isEmpty() || !findings.get(findings.size() - 1).equals(finding)) {
      findings.add(finding);
    }
  }

  /** Whether a constant condition keeps the node from running, as macros often arrange. */
  public boolean isDead(Node node) {
    return deadTokens.get(node.first());
  }

  /** The text that gives the token, such as a macro's name; empty if it is part of a macro. */
  public String writtenText(int token) {
    Span span = tokens().editableSpan(token, token);
    return span == null ? "" : span.text();
  }

  public boolean isWrittenOut(int token) {
    return writtenText(token).equals(tokens().text(token));
  }

  /** The first of the node's tokens with one of these spellings; -1 if there is none. */
  public int find(int first, int last, String... spellings) {
    List<String> wanted = List.of(spellings);
    for (int token = first; token <= last; token++) {
      if (wanted.contains(tokens().text(token))) {
        return token;
      }
    }
    return -1;
  }

  public Assignments assignments() {
    if (assignments == null) {
      assignments = new Assignments(bound().declarations());
    }
    return assignments;
  }

  /** Whether the declaration names a type, variable or field that holds doubles. */
  public boolean usesDouble() {
    if (usesDouble == null) {
      boolean found = false;
      for (int token = 0; token < tokens().size() && !found; token++) {
        Symbol symbol = bound().names().symbolAt(token);
        found =
            tokens().text(token).startsWith("double")
                || (symbol != null && holdsDouble(symbol.type()));
      }
      usesDouble = found;
    }
    return usesDouble;
  }

  /** Whether it has a {@code %} or an {@code &}, with which code tests for alignment. */
  public boolean takesRemainders() {
    if (takesRemainders == null) {
      Set<BinaryOperator> operators = new HashSet<>();
      for (Decl root : bound().declarations()) {
        root.walk(
            node -> {
              if (node instanceof Expr.Binary binary) {
                operators.add(binary.operator());
              }
            });
      }
      takesRemainders =
          operators.contains(BinaryOperator.REMAINDER)
              || operators.contains(BinaryOperator.BIT_AND);
    }
    return takesRemainders;
  }

  private static boolean holdsDouble(Type type) {
    Type held = type.bare() instanceof PointerType pointer ? pointer.pointee() : type;
    return Types.innermostElement(held).component() == ScalarType.DOUBLE;
  }

  void markDead(@Nullable Node node) {
    if (node != null) {
      deadTokens.set(node.first(), node.last() + 1);
    }
  }

  List<Finding> findings() {
    return findings;
  }
}

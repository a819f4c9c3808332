package dev.kiln.lang.checks.parallel;

import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Node;
import dev.kiln.lang.tree.Stmt;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.Type;

/** What a function's own text does that concerns other work-items. Most functions do nothing. */
public final class Activity {
  boolean readsId;
  boolean synchronises;
  boolean touchesLocal;
  boolean writesShared;
  int labels;

  public void note(Node node) {
    if (node instanceof Expr.BuiltinCall call) {
      String name = call.name();
      readsId |= name.startsWith("get_") && name.endsWith("_id") && !name.equals("get_group_id");
      synchronises |= BuiltinEffects.synchronises(name);
      writesShared |= name.startsWith("atom") || name.startsWith("vstore");
    } else if (node instanceof Expr.Name name) {
      Type type =
          name.type().bare() instanceof PointerType pointer ? pointer.pointee() : name.type();
      touchesLocal |= type.addressSpace() == AddressSpace.LOCAL;
    } else if (node instanceof Expr.Assignment assignment) {
      writesShared |= Memory.isShared(assignment.target());
    } else if (node instanceof Expr.Unary unary && unary.operator().writesOperand()) {
      writesShared |= Memory.isShared(unary.operand());
    } else if (node instanceof Stmt.Labeled) {
      labels++;
    }
  }

  /** Whether it can be wrong whoever calls it. */
  public boolean hasHazardsOfItsOwn() {
    return synchronises || (readsId && touchesLocal);
  }

  public boolean synchronises() {
    return synchronises;
  }

  boolean isIdle() {
    return !(readsId || synchronises || touchesLocal || writesShared);
  }
}

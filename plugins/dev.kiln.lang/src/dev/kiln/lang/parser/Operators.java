package dev.kiln.lang.parser;

import dev.kiln.lang.lexer.Precedence;
import dev.kiln.lang.xtext.ast.Expression;
import dev.kiln.lang.xtext.ast.impl.BinaryExpressionImpl;

/** Gives the grammar's flat chain of binary operators the shape that precedence asks for. */
final class Operators {
  private Operators() {}

  /**
   * Completes {@code root}, which holds all of the chain so far as its left operand, and which must
   * stay the root. The operator sinks down the right side, past those that bind less tightly.
   */
  static void attachRight(BinaryExpressionImpl root, Expression right) {
    String operator = root.getOperator();
    if (!(root.getLeft() instanceof BinaryExpressionImpl old) || !bindsLess(old, operator)) {
      root.setRight(right);
      return;
    }
    int operatorToken = root.getMainToken();
    root.setOperator(old.getOperator());
    root.setMainToken(old.getMainToken());
    root.setLeft(old.getLeft());
    root.setRight(old.getRight());
    BinaryExpressionImpl parent = root;
    while (parent.getRight() instanceof BinaryExpressionImpl next && bindsLess(next, operator)) {
      next.setLastToken(right.getLastToken());
      parent = next;
    }
    old.setLeft(parent.getRight());
    old.setRight(right);
    old.setOperator(operator);
    old.setMainToken(operatorToken);
    old.setFirstToken(old.getLeft().getFirstToken());
    old.setLastToken(right.getLastToken());
    parent.setRight(old);
  }

  private static boolean bindsLess(BinaryExpressionImpl expression, String operator) {
    return Precedence.of(expression.getOperator()) < Precedence.of(operator);
  }
}

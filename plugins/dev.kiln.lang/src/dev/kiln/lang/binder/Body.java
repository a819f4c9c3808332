package dev.kiln.lang.binder;

import dev.kiln.lang.types.Type;
import dev.kiln.lang.xtext.ast.StatementExpression;
import org.jspecify.annotations.Nullable;

/** What the statements of one function or block share. */
final class Body {
  /** The function's name; for a block, that of the function around it. */
  final String name;

  final boolean isKernel;
  final boolean isBlock;

  /** The depth of the scope that holds the parameters and the outermost variables. */
  final int depth;

  final Labels labels;

  /** Null in a block until its first {@code return} decides. */
  @Nullable Type result;

  @Nullable SwitchCases cases;
  int loops;

  /** The innermost statement expression that is being bound; nothing may jump into one. */
  @Nullable StatementExpression enclosure;

  /** Whether a statement expression has begun since the innermost switch did. */
  boolean isEnclosedInSwitch;

  /** For the scope that is about to be entered. */
  Body(Context context, String name, boolean isKernel, boolean isBlock, @Nullable Type result) {
    this.labels = new Labels(context);
    this.name = name;
    this.isKernel = isKernel;
    this.isBlock = isBlock;
    this.depth = context.scopes.depth() + 1;
    this.result = result;
  }
}

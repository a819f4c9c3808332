package dev.kiln.lang.binder;

import dev.kiln.lang.symbols.LabelSymbol;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.xtext.ast.StatementExpression;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the statements of one function or block share. */
final class Body {
  /** A label, and the first and last {@code goto} to it. */
  static final class Label {
    final LabelSymbol symbol;
    int definition = -1;
    int firstUse = -1;
    int lastUse = -1;

    /** The innermost statement expression around it. */
    @Nullable StatementExpression enclosure;

    Label(String name) {
      symbol = new LabelSymbol(name);
    }
  }

  /** The function's name; for a block, that of the function around it. */
  final String name;

  final boolean isKernel;
  final boolean isBlock;

  /** The depth of the scope that holds the parameters and the outermost variables. */
  final int depth;

  final Map<String, Label> labels = new LinkedHashMap<>();

  /** Null in a block until its first {@code return} decides. */
  @Nullable Type result;

  @Nullable SwitchCases cases;
  int loops;

  /** The innermost statement expression that is being bound; nothing may jump into one. */
  @Nullable StatementExpression enclosure;

  /** Whether a statement expression has begun since the innermost switch did. */
  boolean isEnclosedInSwitch;

  Body(String name, boolean isKernel, boolean isBlock, int depth, @Nullable Type result) {
    this.name = name;
    this.isKernel = isKernel;
    this.isBlock = isBlock;
    this.depth = depth;
    this.result = result;
  }

  Label label(String labelName) {
    return labels.computeIfAbsent(labelName, Label::new);
  }
}

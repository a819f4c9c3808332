package dev.kiln.lang.binder;

import dev.kiln.lang.symbols.LabelSymbol;
import dev.kiln.lang.types.Type;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the statements of one function or block share. */
final class Body {
  /** A label, and the first {@code goto} to it. */
  static final class Label {
    final LabelSymbol symbol;
    int definition = -1;
    int firstUse = -1;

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

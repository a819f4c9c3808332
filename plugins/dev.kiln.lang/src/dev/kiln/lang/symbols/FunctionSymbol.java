package dev.kiln.lang.symbols;

import dev.kiln.lang.types.FunctionType;
import java.util.List;
import java.util.StringJoiner;

/** A function of the user's, as its first declaration gave it. */
public record FunctionSymbol(
    String name,
    FunctionType type,
    List<String> parameterNames,
    boolean isKernel,
    boolean isStatic,
    boolean isOverloadable)
    implements Symbol {

  /** Such as {@code float lift(float x, float by)}. */
  public String signature() {
    StringJoiner list = new StringJoiner(", ", name + "(", ")").setEmptyValue(name + "(void)");
    for (int i = 0; i < parameterNames.size(); i++) {
      list.add(type.parameters().get(i).declare(parameterNames.get(i)));
    }
    return (isKernel ? "kernel " : "") + type.result().declare(list.toString());
  }
}

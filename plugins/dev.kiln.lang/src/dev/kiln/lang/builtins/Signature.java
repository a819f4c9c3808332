package dev.kiln.lang.builtins;

import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.FunctionType;
import dev.kiln.lang.types.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * One overload of a builtin function. Where any type will do, as for a pipe's packet, a listed
 * signature has {@link ErrorType}; the one that a call resolves to has the argument's type.
 */
public record Signature(String name, FunctionType type, List<String> parameterNames) {
  public Type result() {
    return type.result();
  }

  public List<Type> parameters() {
    return type.parameters();
  }

  /** Each parameter as it would be declared, and {@code ...} if more may follow. */
  public List<String> declaredParameters() {
    List<String> declared = new ArrayList<>();
    for (int i = 0; i < parameterNames.size(); i++) {
      declared.add(declare(parameters().get(i), parameterNames.get(i)));
    }
    if (type.isVariadic()) {
      declared.add("...");
    }
    return declared;
  }

  /** Such as {@code float4 fmax(float4 x, float y)}. */
  public String spelling() {
    return declare(result(), name) + "(" + String.join(", ", declaredParameters()) + ")";
  }

  private static String declare(Type type, String name) {
    return type.isError() ? "T " + name : type.declare(name);
  }
}

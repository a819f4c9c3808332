package dev.kiln.lang.builtins;

import dev.kiln.lang.types.Type;

/**
 * What overload resolution knows of an argument.
 *
 * @param type that of its value: an array has become a pointer
 * @param isNull whether it is the integer constant 0, perhaps cast to {@code void *}
 */
public record Argument(Type type, boolean isNull) {
  public static Argument of(Type type) {
    return new Argument(type, false);
  }
}

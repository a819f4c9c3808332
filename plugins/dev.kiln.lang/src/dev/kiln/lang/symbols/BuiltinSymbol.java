package dev.kiln.lang.symbols;

import dev.kiln.lang.types.Type;

/**
 * A name that the language declares.
 *
 * @param type for a function, that of the chosen overload, or the error type if none fits
 */
public record BuiltinSymbol(String name, Kind kind, Type type) implements Symbol {
  /** What it names. */
  public enum Kind {
    FUNCTION,
    TYPE,
    CONSTANT
  }
}

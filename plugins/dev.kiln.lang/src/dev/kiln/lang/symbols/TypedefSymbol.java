package dev.kiln.lang.symbols;

import dev.kiln.lang.types.TypedefType;

/** A typedef of the user's. */
public record TypedefSymbol(TypedefType type) implements Symbol {
  @Override
  public String name() {
    return type.name();
  }
}

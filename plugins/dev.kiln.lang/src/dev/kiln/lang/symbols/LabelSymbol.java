package dev.kiln.lang.symbols;

import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;

/** A label, compared by identity. */
public final class LabelSymbol implements Symbol {
  private final String name;

  public LabelSymbol(String name) {
    this.name = name;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Type type() {
    return ScalarType.VOID;
  }
}

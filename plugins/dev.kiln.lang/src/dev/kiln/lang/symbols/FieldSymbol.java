package dev.kiln.lang.symbols;

import dev.kiln.lang.types.Field;
import dev.kiln.lang.types.Type;

/** A member of a struct or union. */
public record FieldSymbol(Field field) implements Symbol {
  @Override
  public String name() {
    return field.name();
  }

  @Override
  public Type type() {
    return field.type();
  }
}

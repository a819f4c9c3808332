package dev.kiln.lang.symbols;

import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.Types;

/** The tag of a struct, union or enum. A forward declaration and its definition are equal. */
public record TagSymbol(String name, Type type) implements Symbol {
  @Override
  public boolean equals(Object other) {
    return other instanceof TagSymbol that && Types.same(type, that.type);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}

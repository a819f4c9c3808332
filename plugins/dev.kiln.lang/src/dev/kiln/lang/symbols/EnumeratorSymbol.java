package dev.kiln.lang.symbols;

import dev.kiln.lang.types.EnumType;
import dev.kiln.lang.types.Type;

/** A constant of an enumeration. Its type is {@code int} wherever its value fits one. */
public record EnumeratorSymbol(String name, Type type, long value, EnumType owner)
    implements Symbol {}

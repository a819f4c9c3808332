package dev.kiln.lang.types;

import java.util.List;

/** A function's type. An array parameter has become a pointer. */
public record FunctionType(Type result, List<Type> parameters, boolean isVariadic)
    implements Type {}

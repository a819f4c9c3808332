package dev.kiln.lang.symbols;

import dev.kiln.lang.types.Type;

/**
 * What a name stands for. Compare symbols with {@code equals}: a declaration that is bound again
 * makes equal symbols unless its meaning changed, and a redeclaration keeps the first one's symbol.
 * Symbols hold no position, so edits elsewhere leave them valid.
 */
public sealed interface Symbol
    permits VariableSymbol,
        FunctionSymbol,
        TypedefSymbol,
        EnumeratorSymbol,
        TagSymbol,
        FieldSymbol,
        LabelSymbol,
        BuiltinSymbol {
  String name();

  Type type();
}

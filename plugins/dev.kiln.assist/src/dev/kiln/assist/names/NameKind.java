package dev.kiln.assist.names;

import dev.kiln.lang.symbols.BuiltinSymbol;
import dev.kiln.lang.symbols.EnumeratorSymbol;
import dev.kiln.lang.symbols.FieldSymbol;
import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.TagSymbol;
import dev.kiln.lang.symbols.TypedefSymbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.Type;

/** What a name or a proposal is, which decides its icon and colour. */
public enum NameKind {
  KERNEL,
  FUNCTION,
  BUILTIN_FUNCTION,
  STRUCT,
  UNION,
  ENUM,
  ENUMERATOR,
  TYPEDEF,
  BUILTIN_TYPE,
  FIELD,
  PROGRAM_VARIABLE,
  VARIABLE,
  PARAMETER,
  LABEL,
  MACRO,
  ADDRESS_SPACE,
  KEYWORD,
  SWIZZLE,
  ATTRIBUTE,
  EXTENSION,
  FILE,
  FOLDER,
  TEMPLATE;

  public static NameKind of(Symbol symbol) {
    if (symbol instanceof VariableSymbol variable) {
      return switch (variable.kind()) {
        case PARAMETER -> PARAMETER;
        case PROGRAM -> PROGRAM_VARIABLE;
        case BLOCK, STATIC -> VARIABLE;
      };
    } else if (symbol instanceof FunctionSymbol function) {
      return function.isKernel() ? KERNEL : FUNCTION;
    } else if (symbol instanceof BuiltinSymbol builtin) {
      return switch (builtin.kind()) {
        case FUNCTION -> BUILTIN_FUNCTION;
        case TYPE -> BUILTIN_TYPE;
        case CONSTANT -> ENUMERATOR;
      };
    } else if (symbol instanceof TagSymbol) {
      return ofTagged(symbol.type());
    } else if (symbol instanceof FieldSymbol) {
      return FIELD;
    } else if (symbol instanceof TypedefSymbol) {
      return TYPEDEF;
    }
    return symbol instanceof EnumeratorSymbol ? ENUMERATOR : LABEL;
  }

  public static NameKind ofTagged(Type type) {
    if (type.bare() instanceof RecordType recordType) {
      return recordType.isUnion() ? UNION : STRUCT;
    }
    return ENUM;
  }

  /** Whether such a name means something only inside one function. */
  public boolean isLocal() {
    return this == VARIABLE || this == PARAMETER || this == LABEL;
  }
}

package dev.kiln.cli.lsp;

import dev.kiln.assist.names.NameKind;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.SymbolKind;

/** The protocol's nearest word for each kind of name. */
final class Kinds {
  private Kinds() {}

  static CompletionItemKind completionKind(NameKind kind) {
    return switch (kind) {
      case KERNEL, FUNCTION, BUILTIN_FUNCTION -> CompletionItemKind.Function;
      case STRUCT, UNION -> CompletionItemKind.Struct;
      case ENUM -> CompletionItemKind.Enum;
      case ENUMERATOR -> CompletionItemKind.EnumMember;
      case TYPEDEF, BUILTIN_TYPE -> CompletionItemKind.Class;
      case FIELD, SWIZZLE -> CompletionItemKind.Field;
      case PROGRAM_VARIABLE, VARIABLE, PARAMETER -> CompletionItemKind.Variable;
      case LABEL -> CompletionItemKind.Reference;
      case MACRO -> CompletionItemKind.Constant;
      case ADDRESS_SPACE, KEYWORD, ATTRIBUTE -> CompletionItemKind.Keyword;
      case EXTENSION -> CompletionItemKind.Module;
      case FILE -> CompletionItemKind.File;
      case FOLDER -> CompletionItemKind.Folder;
      case TEMPLATE -> CompletionItemKind.Snippet;
    };
  }

  static SymbolKind symbolKind(NameKind kind) {
    return switch (kind) {
      case KERNEL, FUNCTION -> SymbolKind.Function;
      case STRUCT, UNION -> SymbolKind.Struct;
      case ENUM -> SymbolKind.Enum;
      case ENUMERATOR -> SymbolKind.EnumMember;
      case TYPEDEF -> SymbolKind.Class;
      case FIELD -> SymbolKind.Field;
      case MACRO -> SymbolKind.Constant;
      default -> SymbolKind.Variable;
    };
  }

  static String tokenType(NameKind kind) {
    return switch (kind) {
      case KERNEL, FUNCTION, BUILTIN_FUNCTION -> "function";
      case STRUCT, UNION -> "struct";
      case ENUM -> "enum";
      case ENUMERATOR -> "enumMember";
      case TYPEDEF, BUILTIN_TYPE -> "type";
      case FIELD -> "property";
      case PARAMETER -> "parameter";
      case LABEL -> "label";
      case MACRO -> "macro";
      case ADDRESS_SPACE -> "modifier";
      default -> "variable";
    };
  }
}

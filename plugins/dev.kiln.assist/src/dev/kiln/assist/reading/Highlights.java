package dev.kiln.assist.reading;

import dev.kiln.assist.names.FileDeclarations;
import dev.kiln.assist.names.NameKind;
import dev.kiln.lang.lexer.Keywords;
import dev.kiln.lang.preprocessor.Macro;
import dev.kiln.lang.preprocessor.MacroDefinition;
import dev.kiln.lang.preprocessor.MacroUse;
import dev.kiln.lang.preprocessor.Preprocessed;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.tree.NameIndex;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.PointerType;
import dev.kiln.project.CheckedFile;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;

/** Semantic colours, and the branches to dim. */
public final class Highlights {
  private Highlights() {}

  /** The highlights in a range, in order, at the cost of the declarations that it touches. */
  public static List<Highlight> in(CheckedFile file, int start, int end) {
    TreeMap<Integer, Highlight> byStart = new TreeMap<>();
    for (PlacedDeclaration declaration : FileDeclarations.overlapping(file, start, end)) {
      NameIndex names = declaration.bound().names();
      DeclarationTokens tokens = declaration.tokens();
      for (int token = 0; token < tokens.size(); token++) {
        Symbol symbol = names.symbolAt(token);
        AddressSpace space = symbol == null ? spaceNamed(tokens.text(token)) : spaceOf(symbol);
        Span span =
            symbol == null && space == AddressSpace.NONE
                ? null
                : file.analysis().spelling(declaration, token).orElse(null);
        if (span != null && span.path().equals(file.path()) && overlaps(span, start, end)) {
          NameKind kind = symbol == null ? NameKind.ADDRESS_SPACE : NameKind.of(symbol);
          byStart.putIfAbsent(
              span.start(),
              new Highlight(span.start(), span.end(), kind, space, names.declares(token)));
        }
      }
    }
    Preprocessed preprocessed = file.analysis().preprocessed();
    for (MacroDefinition definition : preprocessed.macroDefinitions()) {
      Span name = definition.name();
      if (overlaps(name, start, end) && name.path().equals(file.path())) {
        // A name in a macro's body has as many meanings as the macro has uses.
        byStart.subMap(name.start(), definition.span().end()).clear();
        byStart.put(name.start(), ofMacro(name, definition, true));
      }
    }
    for (MacroUse use : preprocessed.macroUses(file.path())) {
      if (overlaps(use.name(), start, end)) {
        byStart.put(use.name().start(), ofMacro(use.name(), use.definition(), false));
      }
    }
    return List.copyOf(byStart.values());
  }

  /** The whole lines that conditionals skip. */
  public static List<Span> inactiveRegions(CheckedFile file) {
    return file.analysis().preprocessed().inactiveRegions(file.path());
  }

  private static Highlight ofMacro(Span name, MacroDefinition definition, boolean isDeclaration) {
    Macro macro = definition.macro();
    AddressSpace space =
        macro.isFunctionLike() ? AddressSpace.NONE : spaceNamed(macro.replacement());
    NameKind kind = space == AddressSpace.NONE ? NameKind.MACRO : NameKind.ADDRESS_SPACE;
    return new Highlight(name.start(), name.end(), kind, space, isDeclaration);
  }

  private static boolean overlaps(Span span, int start, int end) {
    return span.end() > start && span.start() < end;
  }

  private static AddressSpace spaceNamed(String word) {
    String keyword = Keywords.canonical(word);
    return Keywords.ADDRESS_SPACES.contains(keyword)
        ? AddressSpace.valueOf(keyword.toUpperCase(Locale.ROOT))
        : AddressSpace.NONE;
  }

  private static AddressSpace spaceOf(Symbol symbol) {
    if (!(symbol instanceof VariableSymbol)) {
      return AddressSpace.NONE;
    }
    return symbol.type().bare() instanceof PointerType pointer
        ? pointer.pointeeSpace()
        : symbol.type().addressSpace();
  }
}

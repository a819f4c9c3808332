package dev.kiln.build.log;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.PlacedDeclaration;
import java.util.Optional;

/** Finds where to show a message that names a function and no line. */
final class SymbolFinder {
  private SymbolFinder() {}

  /** The function's definition or, if it has none, its first use: what a linker stumbles over. */
  static Optional<Span> find(Analysis analysis, String name) {
    for (PlacedDeclaration placed : analysis.declarations()) {
      Decl.Function function = placed.bound().definition();
      if (function != null && function.symbol().name().equals(name)) {
        return Optional.of(placed.tokens().span(function.nameToken(), function.nameToken()));
      }
    }
    return firstToken(analysis, name, true).or(() -> firstToken(analysis, name, false));
  }

  private static Optional<Span> firstToken(Analysis analysis, String name, boolean mustBeUse) {
    for (PlacedDeclaration placed : analysis.declarations()) {
      for (int token = 0; token < placed.tokens().size(); token++) {
        if (placed.tokens().text(token).equals(name) && (!mustBeUse || isUse(placed, token))) {
          return Optional.of(placed.tokens().span(token, token));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isUse(PlacedDeclaration placed, int token) {
    return placed.bound().names().symbolAt(token) instanceof FunctionSymbol
        && !placed.bound().names().declares(token);
  }
}

package dev.kiln.lang.analysis;

import dev.kiln.lang.parser.Syntax;
import dev.kiln.lang.preprocessor.PlacedTokens;
import dev.kiln.lang.preprocessor.Tokens;
import dev.kiln.lang.symbols.FileScope;
import dev.kiln.lang.tree.BoundDeclaration;
import dev.kiln.lang.tree.PlacedDeclaration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The trees of one version of a program's top-level declarations. They hold no place. */
record Trees(List<Entry> entries, TypeNames typeNames, FileScope scope) {
  /** What came of some tokens; a missing semicolon may have joined several declarations. */
  record Entry(Tokens tokens, Syntax syntax, int firstIndex, List<BoundDeclaration> bound) {}

  /** The declarations where the preprocessor found their tokens. */
  List<PlacedDeclaration> placedAt(List<PlacedTokens> places) {
    List<PlacedDeclaration> declarations = new ArrayList<>(entries.size());
    for (int i = 0; i < entries.size(); i++) {
      List<BoundDeclaration> bound = entries.get(i).bound;
      for (int k = 0; k < bound.size(); k++) {
        declarations.add(new PlacedDeclaration(bound.get(k), places.get(i)));
      }
    }
    return Collections.unmodifiableList(declarations);
  }
}

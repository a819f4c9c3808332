package dev.kiln.lang.analysis;

import dev.kiln.lang.parser.Syntax;
import dev.kiln.lang.preprocessor.PlacedTokens;
import dev.kiln.lang.preprocessor.Tokens;
import dev.kiln.lang.symbols.FileScope;
import dev.kiln.lang.tree.BoundDeclaration;
import dev.kiln.lang.tree.PlacedDeclaration;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * The trees of one version of a program's top-level declarations. They hold no place.
 *
 * <p>They are kept in arrays, and those with errors in sets, so that the next version can be
 * compared and placed without a look at the declarations that stay as they were.
 */
final class Trees {
  final TypeNames typeNames;
  FileScope scope;

  /** By the index of each run of tokens that the preprocessor gave. */
  final Tokens[] tokens;

  final Syntax[] syntax;
  final BitSet damaged;

  /** Where each one's declarations start. A missing semicolon may have joined several. */
  final int[] starts;

  /** By the index of each declaration. */
  BoundDeclaration[] bound;

  final BitSet erroneous;

  Trees(int size, TypeNames typeNames) {
    this.typeNames = typeNames;
    scope = new FileScope();
    tokens = new Tokens[size];
    syntax = new Syntax[size];
    damaged = new BitSet();
    starts = new int[size + 1];
    bound = new BoundDeclaration[size];
    erroneous = new BitSet();
  }

  /** A copy, in which a declaration may be replaced by one that declares the same. */
  Trees(Trees earlier) {
    typeNames = earlier.typeNames;
    scope = earlier.scope;
    tokens = earlier.tokens.clone();
    syntax = earlier.syntax.clone();
    damaged = (BitSet) earlier.damaged.clone();
    starts = earlier.starts;
    bound = earlier.bound.clone();
    erroneous = (BitSet) earlier.erroneous.clone();
  }

  void setSyntax(int index, Tokens read, Syntax parsed) {
    tokens[index] = read;
    syntax[index] = parsed;
    damaged.set(index, parsed.isDamaged());
  }

  void setBound(int index, BoundDeclaration declaration) {
    if (index == bound.length) {
      bound = Arrays.copyOf(bound, index + index / 8 + 1);
    }
    bound[index] = declaration;
    erroneous.set(index, !declaration.errors().isEmpty());
  }

  /** The declarations where the preprocessor found their tokens. */
  List<PlacedDeclaration> placedAt(List<PlacedTokens> places) {
    PlacedDeclaration[] declarations = new PlacedDeclaration[starts[tokens.length]];
    for (int i = 0; i < tokens.length; i++) {
      for (int k = starts[i]; k < starts[i + 1]; k++) {
        declarations[k] = new PlacedDeclaration(bound[k], places.get(i));
      }
    }
    return Collections.unmodifiableList(Arrays.asList(declarations));
  }
}

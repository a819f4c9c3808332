package dev.kiln.lang.analysis;

import dev.kiln.lang.preprocessor.PlacedTokens;
import dev.kiln.lang.preprocessor.PreprocessedProgram;
import dev.kiln.lang.preprocessor.Tokens;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.symbols.FileScope;
import dev.kiln.lang.tree.BoundDeclaration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Parses and binds a program's top-level declarations.
 *
 * <p>Most edits change what is inside a declaration, and not what it declares. Then only that one
 * is read, against the scope as the last version had it there. After any other edit each is taken
 * in order, and read again unless its memo holds a result whose premises are still true.
 */
final class TreeReader {
  private static final int WORTH_A_THREAD = 100_000;

  private final Setup setup;
  private final PreprocessedProgram program;
  private final List<PlacedTokens> declarations;
  private final Cancellation cancellation;

  TreeReader(Setup setup, PreprocessedProgram program, Cancellation cancellation) {
    this.setup = setup;
    this.program = program;
    this.declarations = program.declarations();
    this.cancellation = cancellation;
  }

  Trees read(@Nullable Trees earlier) {
    if (program.freshTokens() > WORTH_A_THREAD) {
      DeepStack.prepare(this::parseAhead);
    }
    Trees revised =
        earlier != null && earlier.entries().size() == declarations.size() ? revise(earlier) : null;
    return revised != null ? revised : readAll();
  }

  /** Null if a declaration that changed now means something else to those after it. */
  private @Nullable Trees revise(Trees earlier) {
    List<Trees.Entry> entries = new ArrayList<>(earlier.entries());
    FileScope scope = earlier.scope();
    for (int i = 0; i < entries.size(); i++) {
      Trees.Entry old = entries.get(i);
      PlacedTokens tokens = declarations.get(i);
      if (tokens.unplaced() == old.tokens()) {
        continue;
      }
      DeclarationMemo.Parse parse = parse(tokens, earlier.typeNames().before(i));
      if (parse.syntax.trees().size() != old.bound().size()
          || !parse.syntax.typeChanges().equals(old.syntax().typeChanges())) {
        return null;
      }
      BoundDeclaration[] bound = new BoundDeclaration[old.bound().size()];
      for (int k = 0; k < bound.length; k++) {
        FileScope seen = scope.before(old.firstIndex() + k);
        bound[k] = parse.bind(k, setup.binder(), tokens, seen, program.run());
        scope = scope.replacing(old.bound().get(k).footprint(), bound[k].footprint());
        if (scope == null) {
          return null;
        }
      }
      entries.set(
          i, new Trees.Entry(tokens.unplaced(), parse.syntax, old.firstIndex(), List.of(bound)));
    }
    return new Trees(entries, earlier.typeNames(), scope);
  }

  private Trees readAll() {
    List<Trees.Entry> entries = new ArrayList<>(declarations.size());
    TypeNames typeNames = new TypeNames(setup.builtins());
    FileScope scope = new FileScope();
    int index = 0;
    for (PlacedTokens tokens : declarations) {
      DeclarationMemo.Parse parse = parse(tokens, typeNames);
      typeNames.apply(parse.syntax.typeChanges());
      BoundDeclaration[] bound = new BoundDeclaration[parse.syntax.trees().size()];
      for (int k = 0; k < bound.length; k++) {
        bound[k] = parse.bind(k, setup.binder(), tokens, scope, program.run());
        scope.add(bound[k].footprint());
      }
      entries.add(new Trees.Entry(tokens.unplaced(), parse.syntax, index, List.of(bound)));
      index += bound.length;
    }
    return new Trees(entries, typeNames, scope);
  }

  /** Parsing needs nothing of the binder, so another core can fill the memos ahead of it. */
  private void parseAhead() {
    TypeNames typeNames = new TypeNames(setup.builtins());
    for (PlacedTokens tokens : declarations) {
      typeNames.apply(parse(tokens, typeNames).syntax.typeChanges());
    }
  }

  private DeclarationMemo.Parse parse(PlacedTokens placed, TypeNames typeNames) {
    cancellation.throwIfCancelled();
    Tokens tokens = placed.unplaced();
    return tokens
        .memo(DeclarationMemo.class, DeclarationMemo::new)
        .parse(tokens, setup.target().version(), typeNames, program.run(), cancellation);
  }
}

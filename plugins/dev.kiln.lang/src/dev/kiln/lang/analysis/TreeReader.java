package dev.kiln.lang.analysis;

import dev.kiln.lang.parser.Syntax;
import dev.kiln.lang.preprocessor.PlacedTokens;
import dev.kiln.lang.preprocessor.PreprocessedProgram;
import dev.kiln.lang.preprocessor.Tokens;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.symbols.FileScope;
import dev.kiln.lang.tree.BoundDeclaration;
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
        earlier != null && earlier.tokens.length == declarations.size() ? revise(earlier) : null;
    return revised != null ? revised : readAll();
  }

  /** Null if a declaration that changed now means something else to those after it. */
  private @Nullable Trees revise(Trees earlier) {
    Trees trees = new Trees(earlier);
    for (int i = 0; i < trees.tokens.length; i++) {
      if (declarations.get(i).unplaced() != trees.tokens[i] && !replace(i, trees)) {
        return null;
      }
    }
    return trees;
  }

  private boolean replace(int index, Trees trees) {
    PlacedTokens tokens = declarations.get(index);
    DeclarationMemo.Parse parse = parse(tokens, trees.typeNames.before(index));
    Syntax old = trees.syntax[index];
    if (parse.syntax.trees().size() != old.trees().size()
        || !parse.syntax.typeChanges().equals(old.typeChanges())) {
      return false;
    }
    trees.setSyntax(index, tokens.unplaced(), parse.syntax);
    for (int k = 0; k < old.trees().size(); k++) {
      int at = trees.starts[index] + k;
      BoundDeclaration bound =
          parse.bind(k, setup.binder(), tokens, trees.scope.before(at), program.run());
      FileScope scope = trees.scope.replacing(trees.bound[at].footprint(), bound.footprint());
      if (scope == null) {
        return false;
      }
      trees.scope = scope;
      trees.setBound(at, bound);
    }
    return true;
  }

  private Trees readAll() {
    Trees trees = new Trees(declarations.size(), new TypeNames(setup.builtins()));
    int count = 0;
    for (int i = 0; i < declarations.size(); i++) {
      PlacedTokens tokens = declarations.get(i);
      DeclarationMemo.Parse parse = parse(tokens, trees.typeNames);
      trees.typeNames.apply(parse.syntax.typeChanges());
      trees.setSyntax(i, tokens.unplaced(), parse.syntax);
      for (int k = 0; k < parse.syntax.trees().size(); k++) {
        BoundDeclaration bound = parse.bind(k, setup.binder(), tokens, trees.scope, program.run());
        trees.scope.add(bound.footprint());
        trees.setBound(count++, bound);
      }
      trees.starts[i + 1] = count;
    }
    return trees;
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

package dev.kiln.lang.analysis;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.preprocessor.MacroDefinition;
import dev.kiln.lang.preprocessor.PlacedTokens;
import dev.kiln.lang.preprocessor.PreprocessedProgram;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.symbols.FileScope;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.tree.PlacedDeclaration;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The analysis that the pipeline gives. */
record Snapshot(
    Program program,
    Target target,
    List<Diagnostic> diagnostics,
    List<PlacedDeclaration> declarations,
    FileScope scope,
    PreprocessedProgram preprocessed)
    implements Analysis {

  @Override
  public Optional<SourceFile> file(Path path) {
    return preprocessed.file(path);
  }

  @Override
  public List<PlacedDeclaration> declarationsIn(Path path) {
    SourceFile file = file(path).orElse(null);
    return declarations.stream().filter(each -> tokensOf(each).file() == file).toList();
  }

  @Override
  public List<Position> tokensAt(Path path, int offset) {
    SourceFile file = file(path).orElse(null);
    if (file == null) {
      return List.of();
    }
    List<Position> found = find(tokens -> tokens.writtenAt(file, offset));
    if (found.isEmpty()) {
      for (MacroDefinition definition : preprocessed.definitionsAround(file, offset)) {
        int within = offset - definition.name().start();
        found.addAll(find(tokens -> tokens.fromMacroAt(definition.macro(), within)));
      }
    }
    return found;
  }

  private List<Position> find(Function<PlacedTokens, List<Integer>> search) {
    List<Position> found = new ArrayList<>();
    for (int i = 0; i < declarations.size(); i++) {
      for (int token : search.apply(tokensOf(declarations.get(i)))) {
        if (owns(i, token)) {
          found.add(new Position(declarations.get(i), token));
        }
      }
    }
    return found;
  }

  @Override
  public Optional<Position> tokenBefore(Path path, int offset) {
    SourceFile file = file(path).orElse(null);
    for (int i = declarations.size() - 1; file != null && i >= 0; i--) {
      int token = tokensOf(declarations.get(i)).lastBefore(file, offset);
      if (token >= 0 && owns(i, token)) {
        return Optional.of(new Position(declarations.get(i), token));
      }
    }
    return Optional.empty();
  }

  /** Declarations that a missing semicolon joined share their tokens. */
  private boolean owns(int index, int token) {
    DeclarationTokens tokens = declarations.get(index).tokens();
    for (int next = index + 1;
        next < declarations.size() && declarations.get(next).tokens() == tokens;
        next++) {
      if (startsBy(next, token)) {
        return false;
      }
    }
    return index == 0 || declarations.get(index - 1).tokens() != tokens || startsBy(index, token);
  }

  private boolean startsBy(int index, int token) {
    return declarations.get(index).bound().declarations().stream()
        .anyMatch(node -> node.first() <= token);
  }

  @Override
  public Optional<Span> spelling(PlacedDeclaration declaration, int token) {
    return Optional.ofNullable(declaration.tokens().spelledSpan(token));
  }

  private static PlacedTokens tokensOf(PlacedDeclaration declaration) {
    return (PlacedTokens) declaration.tokens();
  }
}

package dev.kiln.assist.names;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.symbols.BuiltinSymbol;
import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.project.CheckedFile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the tokens that declare a symbol. */
public final class DeclaringTokens {
  private DeclaringTokens() {}

  /** A function's definition comes first, and the rest in order; a builtin has none. */
  public static List<Mention> of(CheckedFile file, Subject.OfSymbol subject) {
    Mention at = subject.mention();
    return of(
        new Scope(file, subject.span().start()),
        subject.symbol(),
        at == null ? null : at.declaration());
  }

  public static List<Mention> of(Scope scope, Symbol symbol, @Nullable PlacedDeclaration around) {
    Analysis analysis = scope.file().analysis();
    if (symbol instanceof BuiltinSymbol) {
      return List.of();
    }
    List<PlacedDeclaration> searched = analysis.declarations();
    if (NameKind.of(symbol).isLocal()) {
      searched =
          around != null
              ? List.of(around)
              : scope.inside().map(Analysis.Position::declaration).stream().toList();
    }
    List<Mention> found = new ArrayList<>();
    for (PlacedDeclaration declaration : searched) {
      int token =
          mayDeclare(declaration, symbol) ? declaration.bound().names().declarationOf(symbol) : -1;
      if (token >= 0) {
        found.add(
            isDefinition(declaration, token) ? 0 : found.size(),
            new Mention(analysis, declaration, token));
      }
    }
    return found;
  }

  /** Saves looking through every other function's body for a function's name. */
  private static boolean mayDeclare(PlacedDeclaration declaration, Symbol symbol) {
    Decl.Function definition = declaration.bound().definition();
    return !(symbol instanceof FunctionSymbol)
        || definition == null
        || definition.symbol().name().equals(symbol.name());
  }

  private static boolean isDefinition(PlacedDeclaration declaration, int token) {
    return declaration.bound().declarations().stream()
        .filter(decl -> decl.nameToken() == token)
        .anyMatch(
            decl ->
                decl instanceof Decl.RecordDefinition || decl == declaration.bound().definition());
  }
}

package dev.kiln.assist.names;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.symbols.BuiltinSymbol;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.TagSymbol;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.project.CheckedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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
    PlacedDeclaration near =
        around != null ? around : scope.inside().map(Analysis.Position::declaration).orElse(null);
    List<PlacedDeclaration> searched =
        NameKind.of(symbol).isLocal() ? Stream.ofNullable(near).toList() : analysis.declarations();
    List<Mention> found = new ArrayList<>();
    for (PlacedDeclaration declaration : searched) {
      boolean isNear = near != null && near.bound() == declaration.bound();
      int token =
          isNear || mayDeclare(declaration, symbol)
              ? declaration.bound().names().declarationOf(symbol)
              : -1;
      if (token >= 0) {
        found.add(
            isDefinition(declaration, token) ? 0 : found.size(),
            new Mention(analysis, declaration, token));
      }
    }
    return found;
  }

  /** What a function's parameters and body declare is not seen from other declarations. */
  private static boolean mayDeclare(PlacedDeclaration declaration, Symbol symbol) {
    for (Decl each : declaration.bound().declarations()) {
      Symbol declared = symbolOf(each);
      // A tag may be first met in any declaration, and types hold fields and enumerators.
      if (declared == null
          || symbol instanceof TagSymbol
          || declared.name().equals(symbol.name())) {
        return true;
      }
    }
    return declaration.bound().declarations().isEmpty();
  }

  private static @Nullable Symbol symbolOf(Decl declaration) {
    if (declaration instanceof Decl.Function function) {
      return function.symbol();
    } else if (declaration instanceof Decl.Variable variable) {
      return variable.symbol();
    }
    return declaration instanceof Decl.Typedef typedef ? typedef.symbol() : null;
  }

  private static boolean isDefinition(PlacedDeclaration declaration, int token) {
    return declaration.bound().declarations().stream()
        .filter(decl -> decl.nameToken() == token)
        .anyMatch(
            decl ->
                decl instanceof Decl.RecordDefinition || decl == declaration.bound().definition());
  }
}

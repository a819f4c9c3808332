package dev.kiln.assist.names;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.tree.PlacedDeclaration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A token of a top-level declaration, after preprocessing. */
public record Mention(Analysis analysis, PlacedDeclaration declaration, int token) {

  /** The tokens with this text, in order. */
  public static List<Mention> named(
      String name, Analysis analysis, List<PlacedDeclaration> declarations) {
    List<Mention> mentions = new ArrayList<>();
    for (PlacedDeclaration declaration : declarations) {
      DeclarationTokens tokens = declaration.tokens();
      for (int token = 0, size = tokens.size(); token < size; token++) {
        if (name.equals(tokens.text(token))) {
          mentions.add(new Mention(analysis, declaration, token));
        }
      }
    }
    return mentions;
  }

  public @Nullable Symbol symbol() {
    return declaration.bound().names().symbolAt(token);
  }

  public boolean declares() {
    return declaration.bound().names().declares(token);
  }

  /** Where it is typed, perhaps in a macro's body; nowhere if {@code ##} or an option made it. */
  public Optional<Span> spelling() {
    return analysis.spelling(declaration, token).filter(span -> span.path().isAbsolute());
  }

  /** Where it is typed, or else the use of the macro that made it. */
  public Span span() {
    return spelling().orElseGet(() -> declaration.tokens().span(token, token));
  }

  /** The text of a token near this one; empty beyond the declaration. */
  public String neighbour(int distance) {
    int index = token + distance;
    return index >= 0 && index < declaration.tokens().size()
        ? declaration.tokens().text(index)
        : "";
  }

  public boolean followsMemberOperator() {
    return neighbour(-1).equals(".") || neighbour(-1).equals("->");
  }

  /** The node that this token is the name of, if it declares one. */
  public Optional<Decl> declared() {
    List<Decl> found = new ArrayList<>();
    for (Decl root : declaration.bound().declarations()) {
      root.walkWhile(
          node -> {
            if (node instanceof Decl decl && decl.nameToken() == token) {
              found.add(decl);
            }
            return node.contains(token);
          });
    }
    return found.stream().findFirst();
  }
}

package dev.kiln.lang.tree;

import dev.kiln.lang.symbols.Symbol;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which symbol each name in a top-level declaration declares or uses, and what is in scope. */
public final class NameIndex {
  /** A symbol of a block or a parameter list, and the tokens at which it can be named. */
  public record Local(Symbol symbol, int first, int last) {}

  private final @Nullable Symbol[] symbols;
  private final BitSet declarations;
  private final List<Local> locals;

  /** Takes over its arguments, which must not change afterwards. */
  public NameIndex(@Nullable Symbol[] symbols, BitSet declarations, List<Local> locals) {
    this.symbols = symbols;
    this.declarations = declarations;
    this.locals = locals;
  }

  /** What the token names: a variable, function, typedef, tag, field, label or builtin. */
  public @Nullable Symbol symbolAt(int token) {
    return token >= 0 && token < symbols.length ? symbols[token] : null;
  }

  /** Whether the token declares its symbol rather than uses it. */
  public boolean declares(int token) {
    return declarations.get(token);
  }

  /** The tokens that declare or use the symbol, in order. */
  public List<Integer> tokensOf(Symbol symbol) {
    List<Integer> tokens = new ArrayList<>();
    for (int token = 0; token < symbols.length; token++) {
      if (symbol.equals(symbols[token])) {
        tokens.add(token);
      }
    }
    return tokens;
  }

  /** The first token that declares the symbol; -1 if there is none. */
  public int declarationOf(Symbol symbol) {
    return declarations.stream()
        .filter(token -> symbol.equals(symbols[token]))
        .findFirst()
        .orElse(-1);
  }

  /** Every local symbol. */
  public List<Local> locals() {
    return Collections.unmodifiableList(locals);
  }

  /** The local symbols in scope at the token. One that hides another comes before it. */
  public List<Symbol> localsAt(int token) {
    return locals.stream()
        .filter(local -> local.first() <= token && token <= local.last())
        .sorted(Comparator.comparingInt(Local::first).reversed())
        .map(Local::symbol)
        .toList();
  }
}

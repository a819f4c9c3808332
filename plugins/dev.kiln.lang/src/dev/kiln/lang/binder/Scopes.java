package dev.kiln.lang.binder;

import dev.kiln.lang.symbols.FileScope;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.TagSymbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.tree.NameIndex;
import dev.kiln.lang.types.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The nested scopes of one top-level declaration, over the file scope. It also marks each name. */
final class Scopes {
  private record Binding(
      String key, Symbol symbol, int depth, int token, @Nullable Binding hidden) {}

  final FileScope.Recorder file;

  private final Map<String, Binding> visible = new HashMap<>();
  private final List<Binding> stack = new ArrayList<>();
  private final List<NameIndex.Local> locals = new ArrayList<>();
  private final @Nullable Symbol[] symbols;
  private final BitSet declarations = new BitSet();
  private int depth;

  Scopes(FileScope.Recorder file, int tokenCount) {
    this.file = file;
    symbols = new Symbol[tokenCount];
  }

  /** 0 at file scope. */
  int depth() {
    return depth;
  }

  void enter() {
    depth++;
  }

  /** The tags and enumerators of the innermost scope, which ends at the token. */
  List<NameIndex.Local> innermostTagsAndEnumerators(int lastToken) {
    List<NameIndex.Local> names = new ArrayList<>(0);
    for (int i = stack.size() - 1; i >= 0 && stack.get(i).depth == depth; i--) {
      Binding binding = stack.get(i);
      if (!(binding.symbol instanceof VariableSymbol)) {
        names.add(new NameIndex.Local(binding.symbol, binding.token, lastToken));
      }
    }
    return names;
  }

  void leave(int lastToken) {
    while (!stack.isEmpty() && stack.get(stack.size() - 1).depth == depth) {
      Binding binding = stack.remove(stack.size() - 1);
      if (binding.hidden == null) {
        visible.remove(binding.key);
      } else {
        visible.put(binding.key, binding.hidden);
      }
      locals.add(new NameIndex.Local(binding.symbol, binding.token, lastToken));
    }
    depth--;
  }

  /** The symbol or the overloads that an ordinary name means here; builtins are not known. */
  @Nullable Object find(String name) {
    Binding binding = visible.get(name);
    return binding != null ? binding.symbol : file.get(name);
  }

  /** As {@link #find}, but in the innermost scope alone. */
  @Nullable Object findInnermost(String name) {
    if (depth == 0) {
      return file.get(name);
    }
    Binding binding = visible.get(name);
    return binding != null && binding.depth == depth ? binding.symbol : null;
  }

  @Nullable Type findTag(String tag, boolean innermostOnly) {
    String key = FileScope.tagKey(tag);
    Object found = innermostOnly ? findInnermost(key) : find(key);
    return found instanceof TagSymbol symbol ? symbol.type() : (Type) found;
  }

  /** The depth of the scope that declares the name. */
  int depthOf(String name) {
    Binding binding = visible.get(name);
    return binding == null ? 0 : binding.depth;
  }

  /** The token that declares a local name; -1 for any other. */
  int tokenOf(String name) {
    Binding binding = visible.get(name);
    return binding == null ? -1 : binding.token;
  }

  void declare(Symbol symbol, int token) {
    markDeclaration(token, symbol);
    boolean isTag = symbol instanceof TagSymbol;
    String key = isTag ? FileScope.tagKey(symbol.name()) : symbol.name();
    if (depth == 0) {
      file.put(key, isTag ? symbol.type() : symbol);
    } else {
      Binding binding = new Binding(key, symbol, depth, token, visible.get(key));
      visible.put(key, binding);
      stack.add(binding);
    }
  }

  void markDeclaration(int token, Symbol symbol) {
    markUse(token, symbol);
    declarations.set(token);
  }

  void markUse(int token, Symbol symbol) {
    symbols[token] = symbol;
  }

  /** Every ordinary name in scope, among other keys; null after too many searches. */
  @Nullable List<String> keysToSearch() {
    List<String> keys = file.keysToSearch();
    if (keys != null) {
      keys.addAll(visible.keySet());
    }
    return keys;
  }

  NameIndex finish() {
    return new NameIndex(symbols, declarations, List.copyOf(locals));
  }
}

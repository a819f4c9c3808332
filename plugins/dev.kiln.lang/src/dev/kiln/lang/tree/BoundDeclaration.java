package dev.kiln.lang.tree;

import dev.kiln.lang.symbols.FileScope;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one top-level declaration. It is compared by identity, never changes, and
 * holds no position but token indices, so it can be reused after edits and by other programs.
 */
public final class BoundDeclaration {
  private final List<Decl> declarations;
  private final NameIndex names;
  private final List<Finding> errors;
  private final FileScope.Footprint footprint;
  private @Nullable Object memo;

  public BoundDeclaration(
      List<Decl> declarations,
      NameIndex names,
      List<Finding> errors,
      FileScope.Footprint footprint) {
    this.declarations = declarations;
    this.names = names;
    this.errors = errors;
    this.footprint = footprint;
  }

  /** The typed tree: the types that it defines, then a node for each declarator. */
  public List<Decl> declarations() {
    return declarations;
  }

  /** The function, if this is the definition of one. */
  public Decl.@Nullable Function definition() {
    Decl last = declarations.isEmpty() ? null : declarations.get(declarations.size() - 1);
    return last instanceof Decl.Function function && function.body() != null ? function : null;
  }

  public NameIndex names() {
    return names;
  }

  public List<Finding> errors() {
    return errors;
  }

  /** What it read from the file scope and what it adds there. */
  public FileScope.Footprint footprint() {
    return footprint;
  }

  /** What the checks keep about it, for just as long as it is kept. */
  public synchronized <T> T memo(Class<T> type, Supplier<T> create) {
    if (memo == null) {
      memo = create.get();
    }
    return type.cast(memo);
  }

  /** The nodes that hold the token, outermost first. */
  public List<Node> pathTo(int token) {
    List<Node> path = new ArrayList<>();
    for (Decl root : declarations) {
      if (path.isEmpty()) {
        root.walkWhile(
            node -> {
              // Declarators that share their specifiers overlap; the first of them is the one.
              boolean isInside =
                  node.contains(token)
                      && (path.isEmpty() || node.last() <= path.get(path.size() - 1).last());
              return isInside && path.add(node);
            });
      }
    }
    return path;
  }
}

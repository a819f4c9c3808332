package dev.kiln.lang.tree;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A node of the typed tree, which never changes.
 *
 * <p>Positions are indices into the tokens of the top-level declaration, so they stay right when
 * text above moves. A long sum is as deep as it is long: walk with {@link #walk}, and key maps by
 * identity, since a record's {@code equals} recurses.
 */
public sealed interface Node permits Expr, Stmt, Decl {
  /** The first token. */
  int first();

  /** The last token, which belongs to the node. */
  int last();

  /** Passes each direct child, in source order. */
  default void forEachChild(Consumer<? super Node> action) {}

  /** Visits this node and all below it, parents first, in source order and without recursion. */
  default void walk(Consumer<? super Node> action) {
    walkWhile(
        node -> {
          action.accept(node);
          return true;
        });
  }

  /** As {@link #walk}, but leaves out what lies below a node for which the visitor is false. */
  default void walkWhile(Predicate<? super Node> visitor) {
    List<Node> pending = new ArrayList<>();
    Consumer<Node> push = pending::add;
    pending.add(this);
    while (!pending.isEmpty()) {
      Node node = pending.remove(pending.size() - 1);
      if (visitor.test(node)) {
        int low = pending.size();
        node.forEachChild(push);
        for (int high = pending.size() - 1; low < high; low++, high--) {
          Collections.swap(pending, low, high);
        }
      }
    }
  }

  default boolean contains(int token) {
    return first() <= token && token <= last();
  }
}

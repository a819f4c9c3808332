package dev.kiln.lang.binder;

import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.source.TextEdit;
import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding.Edit;
import dev.kiln.lang.tree.Node;
import dev.kiln.lang.tree.PlacedDeclaration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Removes a function's default values, and passes them at each call that left them out. */
final class DefaultParameterFix {
  private final FunctionSymbol function;
  private final Map<Integer, String> defaults = new HashMap<>();

  /** A set, since a macro may put one piece of text in several places. */
  private final Set<@Nullable TextEdit> edits = new LinkedHashSet<>();

  private DefaultParameterFix(FunctionSymbol function) {
    this.function = function;
  }

  /** The fix for the innermost function on the path; null if some of its text cannot be edited. */
  static @Nullable Fix of(List<PlacedDeclaration> program, List<Node> path) {
    DefaultParameterFix fix = null;
    for (Node node : path) {
      fix =
          node instanceof Decl.Function declared ? new DefaultParameterFix(declared.symbol()) : fix;
    }
    return fix == null ? null : fix.make(program);
  }

  private @Nullable Fix make(List<PlacedDeclaration> program) {
    for (PlacedDeclaration declaration : program) {
      if (declaration.bound().names().tokensOf(function).isEmpty()) {
        continue;
      }
      for (Decl root : declaration.bound().declarations()) {
        root.walk(
            node -> {
              if (node instanceof Decl.Function declared && declared.symbol().equals(function)) {
                removeDefaults(declaration, declared);
              } else if (node instanceof Expr.Call call && call.function().equals(function)) {
                passDefaults(declaration, call);
              }
            });
      }
    }
    String title =
        defaults.size() == 1
            ? "Remove the default and pass it at each call"
            : "Remove the defaults and pass them at each call";
    return edits.isEmpty() || edits.contains(null) ? null : new Fix(title, List.copyOf(edits));
  }

  private void removeDefaults(PlacedDeclaration declaration, Decl.Function declared) {
    for (int i = 0; i < declared.parameters().size(); i++) {
      Expr value = declared.parameters().get(i).initializer();
      if (value != null) {
        Span written = declaration.tokens().editableSpan(value.first(), value.last());
        defaults.put(
            i,
            written != null
                ? written.text()
                : Wording.textOf(declaration.tokens(), value.first(), value.last()));
        edits.add(declaration.place(Edit.remove(value.first() - 1, value.last())));
      }
    }
  }

  private void passDefaults(PlacedDeclaration declaration, Expr.Call call) {
    StringBuilder added = new StringBuilder();
    for (int i = call.arguments().size(); defaults.containsKey(i); i++) {
      added.append(i == 0 ? "" : ", ").append(defaults.get(i));
    }
    if (!added.isEmpty()) {
      // The call may be in a macro's body, which is then the text to change.
      Span close = declaration.tokens().spelledSpan(call.last());
      edits.add(
          close == null
              ? null
              : new TextEdit(close.file().span(close.start(), close.start()), added.toString()));
    }
  }
}

package dev.kiln.assist.reading;

import dev.kiln.assist.names.FileDeclarations;
import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.builtins.Signature;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Node;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.project.CheckedFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;

/** Names the arguments of calls that have too many to remember. */
public final class ParameterHints {
  private static final int FEWEST_ARGUMENTS = 4;

  /** A parameter's name, to show before the argument that starts at {@code offset}. */
  public record Hint(int offset, String name) {}

  private ParameterHints() {}

  /** The hints in a range, in order, at the cost of the declarations that it touches. */
  public static List<Hint> in(CheckedFile file, int start, int end) {
    Builtins builtins = Builtins.of(file.analysis().target());
    TreeMap<Integer, Hint> hints = new TreeMap<>();
    for (PlacedDeclaration declaration : FileDeclarations.overlapping(file, start, end)) {
      for (Decl root : declaration.bound().declarations()) {
        root.walk(
            node ->
                hintsOf(node, builtins, declaration, file.path())
                    .forEach(hint -> hints.putIfAbsent(hint.offset(), hint)));
      }
    }
    return List.copyOf(hints.subMap(start, Math.max(start, end)).values());
  }

  private static List<Hint> hintsOf(
      Node node, Builtins builtins, PlacedDeclaration declaration, Path file) {
    List<Expr> arguments;
    List<String> names;
    if (node instanceof Expr.Call call && call.arguments().size() >= FEWEST_ARGUMENTS) {
      arguments = call.arguments();
      names = call.function().parameterNames();
    } else if (node instanceof Expr.BuiltinCall call
        && call.arguments().size() >= FEWEST_ARGUMENTS
        && !call.overload().isVariadic()) {
      arguments = call.arguments();
      names = parameterNames(call, builtins);
    } else {
      return List.of();
    }
    // The arguments of a macro that makes a call need not be in the call's order.
    if (declaration.tokens().editableSpan(node.first(), node.first()) == null) {
      return List.of();
    }
    List<Hint> hints = new ArrayList<>();
    for (int i = 0; i < Math.min(arguments.size(), names.size()); i++) {
      Expr argument = arguments.get(i);
      Span span = declaration.tokens().editableSpan(argument.first(), argument.last());
      String name = names.get(i);
      boolean saysSo = name.isEmpty() || declaration.tokens().text(argument.last()).equals(name);
      if (span != null && span.path().equals(file) && !saysSo) {
        hints.add(new Hint(span.start(), name));
      }
    }
    return hints;
  }

  private static List<String> parameterNames(Expr.BuiltinCall call, Builtins builtins) {
    return builtins.signatures(call.name()).stream()
        .filter(signature -> signature.parameters().size() == call.arguments().size())
        .max(Comparator.comparing(signature -> signature.type().equals(call.overload())))
        .map(Signature::parameterNames)
        .orElse(List.of());
  }
}

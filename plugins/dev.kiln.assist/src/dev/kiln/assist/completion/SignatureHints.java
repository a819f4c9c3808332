package dev.kiln.assist.completion;

import dev.kiln.assist.names.Mention;
import dev.kiln.assist.names.Scope;
import dev.kiln.assist.names.Subjects;
import dev.kiln.assist.names.TextBefore;
import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.builtins.Signature;
import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.preprocessor.Macro;
import dev.kiln.lang.preprocessor.MacroDefinition;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.symbols.BuiltinSymbol;
import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.Type;
import dev.kiln.project.CheckedFile;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The parameters of the call that the caret is in.
 *
 * @param open the offset of the call's opening parenthesis
 * @param overloads the likeliest first
 * @param argument the index of the argument that holds the caret
 */
public record SignatureHints(int open, List<Overload> overloads, int argument, String about) {

  /** One signature: {@code head} is its result and name. */
  public record Overload(String head, List<String> parameters) {
    public String label() {
      return head + "(" + String.join(", ", parameters) + ")";
    }
  }

  public static Optional<SignatureHints> at(CheckedFile file, int offset) {
    TextBefore before = TextBefore.of(file, offset);
    Scope scope = new Scope(file, offset);
    List<RawToken> tokens = before.tokens();
    int argument = 0;
    for (int i = tokens.size() - 1;
        i > 0 && !Set.of(";", "{", "}").contains(tokens.get(i).text());
        i--) {
      switch (tokens.get(i).text()) {
        case ")", "]" -> i = before.openerOf(i);
        case "," -> argument++;
        case "(", "[" -> {
          RawToken callee = tokens.get(i - 1);
          String first = i + 1 < tokens.size() ? tokens.get(i + 1).text() : "";
          List<Overload> overloads =
              tokens.get(i).text().equals("(")
                  ? overloadsOf(callee, first, argument, scope)
                  : List.of();
          if (!overloads.isEmpty()) {
            return Optional.of(
                new SignatureHints(
                    tokens.get(i).start(), overloads, argument, Builtins.describe(callee.text())));
          }
          argument = 0;
        }
        default -> {}
      }
    }
    return Optional.empty();
  }

  private static List<Overload> overloadsOf(
      RawToken callee, String firstArgument, int argument, Scope scope) {
    if (callee.kind() != TokenKind.IDENTIFIER) {
      return List.of();
    }
    String name = callee.text();
    Macro macro = scope.macro(name).map(MacroDefinition::macro).orElse(null);
    if (macro != null && macro.isFunctionLike()) {
      return List.of(new Overload(name, macro.parameters()));
    }
    Symbol symbol = scope.symbol(macro == null ? name : macro.replacement()).orElse(null);
    Stream<Signature> signatures = Stream.empty();
    if (symbol instanceof FunctionSymbol function) {
      Stream<Symbol> all =
          function.isOverloadable()
              ? scope.file().analysis().scope().symbols().stream()
              : Stream.of(symbol);
      signatures =
          all.filter(each -> each instanceof FunctionSymbol && each.name().equals(function.name()))
              .map(FunctionSymbol.class::cast)
              .map(each -> new Signature(name, each.type(), each.parameterNames()));
    } else if (symbol instanceof BuiltinSymbol) {
      signatures = scope.builtins().signatures(symbol.name()).stream();
    }
    Type first = scope.symbol(firstArgument).map(Symbol::type).orElse(ErrorType.INSTANCE).bare();
    Span calleeSpan = scope.file().source().span(callee.start(), callee.end());
    List<Type> chosen =
        Subjects.mentionsOf(scope.file(), calleeSpan).stream()
            .map(Mention::symbol)
            .filter(Objects::nonNull)
            .map(Symbol::type)
            .toList();
    return signatures
        .sorted(
            Comparator.comparing((Signature each) -> each.parameters().size() <= argument)
                .thenComparing(each -> !chosen.contains(each.type()))
                .thenComparing(
                    each ->
                        each.parameters().isEmpty()
                            || !each.parameters().get(0).bare().equals(first)))
        .map(
            each ->
                new Overload(
                    each.spelling().substring(0, each.spelling().indexOf('(')),
                    each.declaredParameters()))
        .toList();
  }
}

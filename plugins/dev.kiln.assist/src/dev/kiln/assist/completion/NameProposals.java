package dev.kiln.assist.completion;

import dev.kiln.assist.hover.Glossary;
import dev.kiln.assist.hover.MacroDescriptions;
import dev.kiln.assist.hover.SymbolDescriptions;
import dev.kiln.assist.names.NameKind;
import dev.kiln.assist.names.Scope;
import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.builtins.Signature;
import dev.kiln.lang.lexer.Keywords;
import dev.kiln.lang.preprocessor.Macro;
import dev.kiln.lang.preprocessor.MacroDefinition;
import dev.kiln.lang.symbols.BuiltinSymbol;
import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.symbols.LabelSymbol;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.TagSymbol;
import dev.kiln.lang.symbols.TypedefSymbol;
import dev.kiln.lang.targets.Features;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.targets.Version;
import dev.kiln.lang.tree.Stmt;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Offers the names in scope, the nearest first: locals, the program's, keywords, builtins. */
record NameProposals(Scope scope, Proposals proposals) {
  private static final Set<String> STATEMENT_KEYWORDS =
      Set.of(
          "if",
          "else",
          "switch",
          "case",
          "default",
          "while",
          "do",
          "for",
          "goto",
          "continue",
          "break",
          "return");
  private static final List<String> KEYWORDS =
      Stream.of(
              Keywords.TYPES,
              Keywords.ADDRESS_SPACES,
              Keywords.ACCESS_QUALIFIERS,
              Keywords.OTHERS,
              Keywords.otherSpellings())
          .flatMap(Set::stream)
          .sorted()
          .toList();

  void offerAll(boolean inFunction) {
    Stream.concat(scope.locals().stream(), programSymbols())
        .filter(symbol -> !(symbol instanceof TagSymbol || symbol instanceof LabelSymbol))
        .filter(symbol -> inFunction || !(symbol instanceof FunctionSymbol))
        .forEach(this::offer);
    List<MacroDefinition> macros = macros();
    macros.stream().filter(macro -> !macro.isPredefined()).forEach(this::offer);
    KEYWORDS.stream()
        .filter(keyword -> inFunction || !STATEMENT_KEYWORDS.contains(keyword))
        .forEach(this::offerKeyword);
    Builtins builtins = scope.builtins();
    builtins.typeNames().stream().filter(proposals::wants).sorted().forEach(this::offerBuiltinType);
    if (inFunction) {
      builtins.functionNames().stream()
          .filter(proposals::wants)
          .forEach(this::offerBuiltinFunction);
    }
    builtins
        .constantNames()
        .forEach(
            name -> offer(new BuiltinSymbol(name, BuiltinSymbol.Kind.CONSTANT, ScalarType.INT)));
    macros.forEach(this::offer);
  }

  void offerMacros() {
    macros().stream()
        .sorted(Comparator.comparing(MacroDefinition::isPredefined))
        .forEach(macro -> offer(macro, Snippet.plain(macro.macro().name())));
  }

  void offerTags(String keyword) {
    Stream.concat(scope.locals().stream(), programSymbols())
        .filter(
            symbol ->
                symbol instanceof TagSymbol && NameKind.of(symbol).name().equalsIgnoreCase(keyword))
        .forEach(this::offer);
  }

  void offerLabels() {
    scope.inside().stream()
        .flatMap(at -> at.declaration().bound().declarations().stream())
        .forEach(
            root ->
                root.walk(
                    node -> {
                      if (node instanceof Stmt.Labeled labeled) {
                        offer(labeled.label());
                      }
                    }));
  }

  void offer(Symbol symbol) {
    String name = symbol.name();
    if (!proposals.wants(name)) {
      return;
    }
    Snippet insertion = Snippet.plain(name);
    String detail =
        symbol instanceof LabelSymbol
            ? ""
            : symbol.type().spelling().replaceFirst("^private |(?<=\\*)private$", "");
    if (symbol instanceof FunctionSymbol function) {
      insertion = proposals.call(name, !function.type().parameters().isEmpty());
      detail = function.signature();
    } else if (symbol instanceof TypedefSymbol typedef) {
      detail = typedef.type().aliased().spelling();
    }
    proposals.offer(
        NameKind.of(symbol),
        name,
        detail,
        insertion,
        () -> SymbolDescriptions.of(scope, symbol, null));
  }

  private Stream<Symbol> programSymbols() {
    return scope.file().analysis().scope().symbols().stream()
        .filter(symbol -> proposals.wants(symbol.name()))
        .sorted(Comparator.comparing(Symbol::name));
  }

  private List<MacroDefinition> macros() {
    return scope
        .file()
        .analysis()
        .preprocessed()
        .macrosAt(scope.file().path(), scope.offset())
        .stream()
        .filter(macro -> proposals.wants(macro.macro().name()))
        .sorted(Comparator.comparing(macro -> macro.macro().name()))
        .toList();
  }

  private void offer(MacroDefinition definition) {
    Macro macro = definition.macro();
    offer(
        definition,
        macro.isFunctionLike()
            ? proposals.call(macro.name(), !macro.parameters().isEmpty())
            : Snippet.plain(macro.name()));
  }

  private void offer(MacroDefinition definition, Snippet insertion) {
    Macro macro = definition.macro();
    String detail =
        macro.isFunctionLike()
            ? macro.name() + "(" + String.join(", ", macro.parameters()) + ")"
            : macro.replacement();
    proposals.offer(
        NameKind.MACRO,
        macro.name(),
        detail.length() > 80 ? "" : detail,
        insertion,
        () -> MacroDescriptions.of(definition));
  }

  private void offerKeyword(String keyword) {
    Target target = scope.file().analysis().target();
    String canonical = Keywords.canonical(keyword);
    boolean isAvailable =
        switch (canonical) {
          case "generic" -> target.has(Features.GENERIC_ADDRESS_SPACE);
          case "pipe" -> target.has(Features.PIPES);
          case "read_write" -> target.atLeast(Version.CL2_0);
          case "auto", "register" -> false;
          default -> true;
        };
    if (isAvailable) {
      NameKind kind =
          Keywords.ADDRESS_SPACES.contains(canonical) ? NameKind.ADDRESS_SPACE : NameKind.KEYWORD;
      proposals.offer(kind, keyword, "", Glossary.describe(keyword));
    }
  }

  private void offerBuiltinType(String name) {
    Type type = Objects.requireNonNull(scope.builtins().type(name));
    Symbol symbol = new BuiltinSymbol(name, BuiltinSymbol.Kind.TYPE, type);
    proposals.offer(
        NameKind.BUILTIN_TYPE,
        name,
        "",
        Snippet.plain(name),
        () -> SymbolDescriptions.of(scope, symbol, null));
  }

  private void offerBuiltinFunction(String name) {
    List<Signature> overloads = scope.builtins().signatures(name);
    Signature first = overloads.get(0);
    String detail =
        overloads.size() == 1
            ? first.spelling()
            : name + "(" + String.join(", ", first.parameterNames()) + ")";
    Symbol symbol = new BuiltinSymbol(name, BuiltinSymbol.Kind.FUNCTION, ErrorType.INSTANCE);
    proposals.offer(
        NameKind.BUILTIN_FUNCTION,
        name,
        detail,
        proposals.call(name, !first.parameters().isEmpty()),
        () -> SymbolDescriptions.of(scope, symbol, null));
  }
}

package dev.kiln.assist.names;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.preprocessor.MacroDefinition;
import dev.kiln.lang.preprocessor.Preprocessed;
import dev.kiln.lang.symbols.BuiltinSymbol;
import dev.kiln.lang.symbols.LabelSymbol;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.TagSymbol;
import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.project.CheckedFile;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The names that can be used at an offset of a file. */
public record Scope(CheckedFile file, int offset) {

  /** The symbols of the enclosing function. One that hides another comes before it. */
  public List<Symbol> locals() {
    return inside()
        .map(at -> at.declaration().bound().names().localsAt(at.token()))
        .orElse(List.of());
  }

  /** The first token after the offset, if a declaration has begun and not ended there. */
  public Optional<Analysis.Position> inside() {
    return file.analysis()
        .tokenBefore(file.path(), offset)
        .flatMap(
            before -> {
              DeclarationTokens tokens = before.declaration().tokens();
              if (before.token() + 1 < tokens.size()) {
                return Optional.of(new Analysis.Position(before.declaration(), before.token() + 1));
              }
              return isComplete(before.declaration()) ? Optional.empty() : Optional.of(before);
            });
  }

  public Optional<Symbol> symbol(String name) {
    return locals().stream()
        .filter(local -> local.name().equals(name))
        .filter(local -> !(local instanceof TagSymbol || local instanceof LabelSymbol))
        .findFirst()
        .or(() -> Optional.ofNullable(file.analysis().scope().symbol(name)))
        .or(() -> builtinFunction(name));
  }

  /** The macro as it is defined here, or else as it last was anywhere. */
  public Optional<MacroDefinition> macro(String name) {
    Preprocessed preprocessed = file.analysis().preprocessed();
    List<MacroDefinition> all = named(name, preprocessed.macroDefinitions());
    List<MacroDefinition> here =
        all.size() > 1 ? named(name, preprocessed.macrosAt(file.path(), offset)) : all;
    return (here.isEmpty() ? all : here).stream().reduce((first, second) -> second);
  }

  public Builtins builtins() {
    return Builtins.of(file.analysis().target());
  }

  private Optional<Symbol> builtinFunction(String name) {
    return builtins().isFunction(name)
        ? Optional.of(new BuiltinSymbol(name, BuiltinSymbol.Kind.FUNCTION, ErrorType.INSTANCE))
        : Optional.empty();
  }

  private static List<MacroDefinition> named(String name, List<MacroDefinition> definitions) {
    return definitions.stream().filter(each -> each.macro().name().equals(name)).toList();
  }

  private static boolean isComplete(PlacedDeclaration declaration) {
    DeclarationTokens tokens = declaration.tokens();
    int depth = 0;
    for (int token = 0; token < tokens.size(); token++) {
      depth += tokens.text(token).equals("{") ? 1 : tokens.text(token).equals("}") ? -1 : 0;
    }
    return depth <= 0 && Set.of(";", "}").contains(tokens.text(tokens.size() - 1));
  }
}

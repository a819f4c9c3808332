package dev.kiln.assist.reading;

import dev.kiln.assist.names.NameKind;
import dev.kiln.assist.names.Place;
import dev.kiln.lang.Analysis;
import dev.kiln.lang.preprocessor.Macro;
import dev.kiln.lang.preprocessor.MacroDefinition;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.symbols.FieldSymbol;
import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.lang.types.Field;
import dev.kiln.lang.types.Type;
import dev.kiln.project.CheckedFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lists what a file declares, those things that macros declare included. */
public final class Outline {
  private final PlacedDeclaration declaration;
  private final Analysis analysis;

  private Outline(Analysis analysis, PlacedDeclaration declaration) {
    this.analysis = analysis;
    this.declaration = declaration;
  }

  public static List<OutlineItem> of(CheckedFile file) {
    return of(file.analysis(), file.path());
  }

  /** The outline of one of a program's files, in the order of its text. */
  public static List<OutlineItem> of(Analysis analysis, Path file) {
    List<OutlineItem> items = new ArrayList<>();
    for (PlacedDeclaration declaration : analysis.declarationsIn(file)) {
      items.addAll(new Outline(analysis, declaration).itemsOf(declaration.bound().declarations()));
    }
    analysis.preprocessed().macroDefinitions().stream()
        .filter(definition -> definition.name().path().equals(file))
        .distinct()
        .forEach(definition -> items.add(itemOf(definition)));
    items.removeIf(item -> !item.nameSpan().path().equals(file));
    items.sort(Comparator.comparingInt(item -> item.span().start()));
    return items;
  }

  private static OutlineItem itemOf(MacroDefinition definition) {
    Macro macro = definition.macro();
    String detail = macro.isFunctionLike() ? "(" + String.join(", ", macro.parameters()) + ")" : "";
    return new OutlineItem(
        NameKind.MACRO,
        macro.name(),
        detail,
        definition.name(),
        definition.span(),
        false,
        List.of());
  }

  private List<OutlineItem> itemsOf(List<? extends Decl> declarations) {
    List<OutlineItem> items = new ArrayList<>();
    for (int i = 0; i < declarations.size(); i++) {
      Decl decl = declarations.get(i);
      Decl next = i + 1 < declarations.size() ? declarations.get(i + 1) : null;
      Type defined = typeDefinedBy(decl);
      if (defined == null) {
        items.add(itemOf(decl));
      } else if (next instanceof Decl.Typedef typedef
          && typedef.symbol().type().bare() == defined) {
        // People know "typedef struct { ... } Name" by its last word.
        items.add(
            item(NameKind.ofTagged(defined), typedef.symbol().name(), "", next, members(decl)));
        i++;
      } else {
        String name = defined.spelling().replaceFirst("^(struct|union|enum) ", "");
        items.add(item(NameKind.ofTagged(defined), name, "", decl, members(decl)));
      }
    }
    items.removeIf(item -> item.name().isEmpty());
    return items;
  }

  private static @Nullable Type typeDefinedBy(Decl decl) {
    if (decl instanceof Decl.RecordDefinition definition) {
      return definition.type();
    }
    return decl instanceof Decl.EnumDefinition definition ? definition.type() : null;
  }

  private List<OutlineItem> members(Decl decl) {
    return itemsOf(
        decl instanceof Decl.RecordDefinition definition
            ? definition.members()
            : ((Decl.EnumDefinition) decl).enumerators());
  }

  private OutlineItem itemOf(Decl decl) {
    if (decl instanceof Decl.Function function) {
      FunctionSymbol symbol = function.symbol();
      String detail =
          symbol.type().parameters().stream()
              .map(Type::spelling)
              .collect(Collectors.joining(", ", "(", ")"));
      String result = symbol.isKernel() ? "" : " : " + symbol.type().result().spelling();
      return item(NameKind.of(symbol), symbol.name(), detail + result, decl, List.of());
    } else if (decl instanceof Decl.Variable variable) {
      return leaf(variable.symbol(), variable.symbol().type().spelling(), decl);
    } else if (decl instanceof Decl.Typedef typedef) {
      return leaf(typedef.symbol(), typedef.symbol().type().aliased().spelling(), decl);
    } else if (decl instanceof Decl.Enumerator enumerator) {
      return leaf(enumerator.symbol(), "= " + enumerator.symbol().value(), decl);
    }
    Field field = ((Decl.Member) decl).field();
    return leaf(new FieldSymbol(field), field.type().spelling(), decl);
  }

  private OutlineItem leaf(Symbol symbol, String detail, Decl decl) {
    return item(NameKind.of(symbol), symbol.name(), detail, decl, List.of());
  }

  private OutlineItem item(
      NameKind kind, String name, String detail, Decl decl, List<OutlineItem> children) {
    Span whole = declaration.span(decl);
    Span shown = declaration.tokens().span(decl.nameToken(), decl.nameToken());
    Span nameSpan =
        analysis
            .spelling(declaration, decl.nameToken())
            .filter(spelled -> Place.of(spelled).isIn(shown))
            .orElse(shown);
    boolean holdsName = Place.of(nameSpan).isIn(whole) && nameSpan.end() <= whole.end();
    boolean isPrototype = decl instanceof Decl.Function function && function.body() == null;
    return new OutlineItem(
        kind, name, detail, nameSpan, holdsName ? whole : nameSpan, isPrototype, children);
  }
}

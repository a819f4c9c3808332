package dev.kiln.assist.navigation;

import dev.kiln.assist.names.FileDeclarations;
import dev.kiln.assist.names.Mention;
import dev.kiln.assist.names.NameKind;
import dev.kiln.assist.names.Subject;
import dev.kiln.assist.names.Subjects;
import dev.kiln.lang.Analysis;
import dev.kiln.lang.preprocessor.Preprocessed;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.symbols.BuiltinSymbol;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.project.CheckedFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The places in one file that name the same thing as the caret's. */
public final class Occurrences {
  private Occurrences() {}

  /** In the order of the text. */
  public static List<Reference> at(CheckedFile file, int offset) {
    Map<Integer, Reference> byStart = new TreeMap<>();
    Subjects.at(file, offset).stream()
        .flatMap(subject -> of(file, subject))
        .filter(reference -> reference.span().path().equals(file.path()))
        .forEach(reference -> byStart.putIfAbsent(reference.span().start(), reference));
    return List.copyOf(byStart.values());
  }

  private static Stream<Reference> of(CheckedFile file, Subject subject) {
    if (subject instanceof Subject.OfMacroParameter parameter) {
      Span first = parameter.places().get(0);
      return parameter.places().stream()
          .map(
              span ->
                  new Reference(
                      span, span == first ? Reference.Role.DECLARATION : Reference.Role.READ));
    } else if (subject instanceof Subject.OfMacro) {
      return ofMacro(subject.span().text(), file.analysis(), file.path());
    } else if (subject instanceof Subject.OfSymbol named) {
      Symbol symbol = named.symbol();
      Mention at = named.mention();
      List<PlacedDeclaration> searched = new ArrayList<>();
      if (at == null || !NameKind.of(symbol).isLocal()) {
        searched.addAll(FileDeclarations.overlapping(file, 0, file.source().text().length()));
      }
      if (at != null) {
        searched.add(at.declaration());
      }
      return Mention.named(symbol.name(), file.analysis(), searched).stream()
          .filter(mention -> areSame(symbol, mention.symbol()))
          .map(Reference::of);
    }
    return Stream.empty();
  }

  /** A macro is known by its name: each {@code #define} of it is a declaration. */
  static Stream<Reference> ofMacro(String name, Analysis analysis, Path file) {
    Preprocessed preprocessed = analysis.preprocessed();
    return Stream.concat(
        preprocessed.macroDefinitions().stream()
            .filter(each -> each.macro().name().equals(name) && each.name().path().equals(file))
            .map(each -> new Reference(each.name(), Reference.Role.DECLARATION)),
        preprocessed.macroUses(file).stream()
            .filter(use -> use.definition().macro().name().equals(name))
            .map(use -> new Reference(use.name(), Reference.Role.READ)));
  }

  /** Of two symbols with one name; a builtin's overloads count as one. */
  static boolean areSame(Symbol symbol, @Nullable Symbol other) {
    return symbol instanceof BuiltinSymbol ? other instanceof BuiltinSymbol : symbol.equals(other);
  }
}

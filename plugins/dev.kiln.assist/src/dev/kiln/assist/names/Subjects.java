package dev.kiln.assist.names;

import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.preprocessor.Include;
import dev.kiln.lang.preprocessor.MacroDefinition;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.project.CheckedFile;
import java.util.List;
import java.util.Optional;

/** Finds what the text at an offset stands for. */
public final class Subjects {
  private Subjects() {}

  public static Optional<Subject> at(CheckedFile file, int offset) {
    Span word = wordAt(file.source(), offset);
    if (word.length() == 0) {
      return include(file, offset);
    }
    Optional<Subject> macro =
        file.analysis()
            .preprocessed()
            .macroUseAt(file.path(), word.start())
            .filter(use -> use.name().start() == word.start())
            .map(use -> new Subject.OfMacro(word, use.definition(), use));
    if (macro.isPresent()) {
      return macro;
    }
    List<Mention> mentions = mentionsOf(file, word);
    for (Mention mention : mentions) {
      Symbol symbol = mention.symbol();
      if (symbol != null) {
        return Optional.of(new Subject.OfSymbol(word, symbol, mention));
      }
    }
    return include(file, offset)
        .or(() -> inMacroDefinition(file, word))
        .or(() -> mentions.isEmpty() ? byName(file, word) : Optional.empty());
  }

  /** The letters, digits and underscores around an offset; empty if there are none. */
  public static Span wordAt(SourceFile file, int offset) {
    String text = file.text();
    int start = Math.min(offset, text.length());
    int end = start;
    while (start > 0 && isWordCharacter(text.charAt(start - 1))) {
      start--;
    }
    while (end < text.length() && isWordCharacter(text.charAt(end))) {
      end++;
    }
    return file.span(start, end);
  }

  /** The tokens that a word became: several in a macro, and none in text that is skipped. */
  public static List<Mention> mentionsOf(CheckedFile file, Span word) {
    String name = word.text();
    return file.analysis().tokensAt(file.path(), word.start()).stream()
        .map(at -> new Mention(file.analysis(), at.declaration(), at.token()))
        .filter(mention -> mention.neighbour(0).equals(name))
        .toList();
  }

  public static boolean isWordCharacter(char c) {
    return Character.isLetterOrDigit(c) || c == '_' || c == '$';
  }

  private static Optional<Subject> include(CheckedFile file, int offset) {
    Place place = new Place(file.path(), offset);
    for (Include include : file.analysis().preprocessed().includes()) {
      if (include.file() != null && place.isIn(include.span())) {
        return Optional.of(new Subject.OfInclude(include.span(), include.file()));
      }
    }
    return Optional.empty();
  }

  private static Optional<Subject> inMacroDefinition(CheckedFile file, Span word) {
    Place place = Place.of(word);
    for (MacroDefinition definition : file.analysis().preprocessed().macroDefinitions()) {
      if (!place.isIn(definition.span())) {
        continue;
      }
      if (definition.name().start() == word.start()) {
        return Optional.of(new Subject.OfMacro(word, definition, null));
      }
      if (definition.macro().parameters().contains(word.text())) {
        int base = definition.span().start();
        List<Span> places =
            Lexer.tokenize(definition.macro().definition()).stream()
                .filter(token -> token.start() > 0 && token.text().equals(word.text()))
                .map(token -> file.source().span(base + token.start(), base + token.end()))
                .toList();
        return Optional.of(new Subject.OfMacroParameter(word, definition, places));
      }
    }
    return Optional.empty();
  }

  /** In an inactive branch or an unused macro, a name most likely means what it does nearby. */
  private static Optional<Subject> byName(CheckedFile file, Span word) {
    TextBefore before = TextBefore.of(file, word.start());
    if (before.endsInCommentOrString() || before.endsWithMemberOperator()) {
      return Optional.empty();
    }
    Scope scope = new Scope(file, word.start());
    String name = word.text();
    return scope
        .macro(name)
        .<Subject>map(definition -> new Subject.OfMacro(word, definition, null))
        .or(() -> scope.symbol(name).map(symbol -> new Subject.OfSymbol(word, symbol, null)));
  }
}

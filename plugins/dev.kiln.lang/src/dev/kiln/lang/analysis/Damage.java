package dev.kiln.lang.analysis;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Note;
import dev.kiln.lang.parser.Syntax;
import dev.kiln.lang.parser.SyntaxErrors;
import dev.kiln.lang.preprocessor.PlacedTokens;
import dev.kiln.lang.preprocessor.PreprocessedProgram;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.PlacedDeclaration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one mistake to one error. It knows where the text had to be repaired or is missing, and
 * drops the diagnostics that may only be echoes of that.
 */
final class Damage {
  private static final Set<String> ABOUT_UNKNOWN_NAMES =
      Set.of("undeclared-name", "undeclared-label", "unknown-type", "unknown-member");

  private final PreprocessedProgram program;
  private final SpanSet wounds = new SpanSet();
  private final SpanSet damagedDeclarations = new SpanSet();
  private final Map<String, Span> doubtfulNames = new HashMap<>();
  private final List<Span> fallout = new ArrayList<>();
  private final List<Diagnostic> syntaxErrors = new ArrayList<>();

  private boolean any;

  Damage(PreprocessedProgram program, Trees trees) {
    this.program = program;
    List<PlacedTokens> places = program.declarations();
    int searched = 0;
    PlacedTokens lastFunction = null;
    for (int i = trees.damaged.nextSetBit(0); i >= 0; i = trees.damaged.nextSetBit(i + 1)) {
      PlacedTokens tokens = places.get(i);
      note(tokens, trees.syntax[i]);
      if (tokens.size() == 1 && tokens.text(0).equals("}")) {
        for (; searched < i; searched++) {
          boolean isFunction =
              !trees.damaged.get(searched) && trees.syntax[searched].definesFunction();
          lastFunction = isFunction ? places.get(searched) : lastFunction;
        }
        noteStrayBrace(tokens.span(0, 0), lastFunction);
      }
    }
  }

  private void note(PlacedTokens tokens, Syntax syntax) {
    any = true;
    syntax.errors().forEach(error -> syntaxErrors.add(place(error, tokens)));
    damagedDeclarations.add(tokens.span(0, tokens.size() - 1));
    for (Syntax.Wound wound : syntax.wounds()) {
      Span span = tokens.span(wound.first(), wound.last());
      wounds.add(span);
      for (int i = wound.first(); i <= wound.last(); i++) {
        doubtfulNames.putIfAbsent(tokens.text(i), span);
      }
    }
  }

  /** A brace that nothing closes is missed at the end of the file, where there is no token. */
  private static Diagnostic place(Finding error, PlacedTokens tokens) {
    Diagnostic placed = PlacedDeclaration.place(error, tokens);
    if (!error.message().equals(SyntaxErrors.UNCLOSED_AT_END)) {
      return placed;
    }
    SourceFile file = placed.span().file();
    int line = file.lineOf(file.text().length() - 1);
    Span end = file.span(file.lineStart(line), file.lineEnd(line));
    return line <= placed.span().line()
        ? placed
        : Diagnostic.of(placed.id(), placed.severity(), placed.message(), end)
            .withNotes(placed.notes());
  }

  /** A function ended too soon or never began, and the rest of its body was read as file scope. */
  private void noteStrayBrace(Span brace, @Nullable PlacedTokens lastFunction) {
    Span before =
        lastFunction == null
            ? null
            : lastFunction.span(lastFunction.size() - 1, lastFunction.size() - 1);
    int start = before != null && before.file() == brace.file() ? before.end() : 0;
    if (start <= brace.start()) {
      fallout.removeIf(earlier -> earlier.file() == brace.file() && earlier.start() == start);
      fallout.add(brace.file().span(start, brace.end()));
    }
  }

  /** All that is worth showing, in source order. */
  List<Diagnostic> filter(List<Diagnostic> errors, List<Diagnostic> warnings) {
    List<Diagnostic> kept = program.diagnostics();
    Span gap = program.firstGap().orElse(null);
    for (Diagnostic error : syntaxErrors) {
      if (!isAfter(error, gap)) {
        kept.add(error);
      }
    }
    for (Diagnostic error : errors) {
      boolean isDoubtful =
          ABOUT_UNKNOWN_NAMES.contains(error.id())
              && (isAfter(error, gap) || isAfter(error, doubtfulNames.get(error.span().text())));
      if (!isDoubtful && !wounds.holdsStartOf(error.span())) {
        kept.add(error);
      }
    }
    boolean isIncomplete = any || gap != null || program.isCutOff();
    for (Diagnostic warning : warnings) {
      boolean needsAll = warning.id().endsWith("-function");
      if (!(isIncomplete && needsAll) && !damagedDeclarations.holdsStartOf(warning.span())) {
        kept.add(warning);
      }
    }
    kept.sort(Comparator.comparing(Diagnostic::span, program.sourceOrder()));
    return fallout.isEmpty() ? kept : withoutFallout(kept);
  }

  /** Of all that a misplaced brace caused, only the first error stays. */
  private List<Diagnostic> withoutFallout(List<Diagnostic> sorted) {
    SpanSet regions = new SpanSet();
    fallout.forEach(regions::add);
    Set<Span> reported = new HashSet<>();
    List<Diagnostic> kept = new ArrayList<>();
    for (Diagnostic diagnostic : sorted) {
      Span region = regions.holderOfStart(diagnostic.span());
      if (region == null) {
        kept.add(diagnostic);
      } else if (diagnostic.isError() && reported.add(region)) {
        Span brace = region.file().span(region.end() - 1, region.end());
        List<Note> notes = new ArrayList<>(diagnostic.notes());
        if (!brace.equals(diagnostic.span())) {
          notes.add(
              new Note(
                  "this '}' closes nothing: a '{' is missing above, or a '}' is extra", brace));
        }
        kept.add(diagnostic.withNotes(List.copyOf(notes)));
      }
    }
    return kept;
  }

  private boolean isAfter(Diagnostic diagnostic, @Nullable Span place) {
    return place != null && program.sourceOrder().compare(diagnostic.span(), place) >= 0;
  }
}

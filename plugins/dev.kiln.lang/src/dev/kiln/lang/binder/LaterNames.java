package dev.kiln.lang.binder;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.NearNames;
import dev.kiln.lang.diagnostic.Note;
import dev.kiln.lang.preprocessor.Preprocessed;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.PlacedDeclaration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Explains an undeclared name by what the binder cannot see: macros, and the text further down. */
final class LaterNames {
  private LaterNames() {}

  /**
   * Suggests a macro for a name in capitals. Other names are left alone, as listing macros is slow.
   */
  static Diagnostic withNearMacro(
      Diagnostic error, int token, PlacedDeclaration declaration, Preprocessed text) {
    String name = declaration.tokens().text(token);
    if (!error.fixes().isEmpty() || !name.equals(name.toUpperCase(Locale.ROOT))) {
      return error;
    }
    List<String> macros =
        text.macrosAt(error.span().path(), error.span().start()).stream()
            .map(each -> each.macro().name())
            .toList();
    String nearest = NearNames.nearest(name, macros, any -> true);
    if (nearest == null) {
      return error;
    }
    return declaration.place(
        Finding.of(
                error.id(),
                error.severity(),
                error.message() + "; did you mean " + Wording.quote(nearest) + "?",
                token,
                token)
            .withRemedy(
                "Change to " + Wording.quote(nearest),
                Finding.Edit.replace(token, token, nearest)));
  }

  /** For a call of a function that is declared further down: says so, and offers a prototype. */
  static Diagnostic withLaterFunction(
      Diagnostic error, int token, PlacedDeclaration caller, List<PlacedDeclaration> later) {
    String name = caller.tokens().text(token);
    for (PlacedDeclaration callee : later) {
      Decl.Function function = callee.bound().definition();
      if (function != null && function.body() != null && function.symbol().name().equals(name)) {
        String message =
            Wording.quote(name) + " is defined further down; declare it before it is called";
        Finding finding = Finding.of(error.id(), error.severity(), message, token, token);
        Span head = callee.tokens().editableSpan(function.first(), function.body().first() - 1);
        if (head != null) {
          String lineBreak = error.span().file().text().contains("\r\n") ? "\r\n" : "\n";
          finding =
              finding.withRemedy(
                  "Add a prototype of " + Wording.quote(name),
                  Finding.Edit.before(0, 0, head.text() + ";" + lineBreak.repeat(2)));
        }
        Diagnostic placed = caller.place(finding);
        List<Note> notes = new ArrayList<>(placed.notes());
        notes.add(
            new Note(
                "it is defined here",
                callee.tokens().span(function.nameToken(), function.nameToken())));
        return placed.withNotes(List.copyOf(notes));
      }
    }
    return error;
  }
}

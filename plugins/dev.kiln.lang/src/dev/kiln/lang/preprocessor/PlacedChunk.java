package dev.kiln.lang.preprocessor;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.lang.diagnostic.Note;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.source.TextEdit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A chunk where it stands in one version of a program.
 *
 * @param index its place among the program's chunks
 * @param otherRegions the chunk's, so that a search for a place need not look at it
 */
record PlacedChunk(
    PreprocessedProgram program,
    int index,
    Chunk chunk,
    SourceFile file,
    int offset,
    int end,
    List<Path> otherRegions) {

  private static final int MOST_NOTES = 6;

  SourceFile fileOf(int region) {
    return region == 0 ? file : program.fileAt(otherRegions.get(region - 1));
  }

  /** Whether some of its text may lie within a part of a file, or touch it. */
  boolean mayTouch(SourceFile other, int from, int to) {
    return (file == other && (!otherRegions.isEmpty() || (offset <= to && from <= end)))
        || (!otherRegions.isEmpty() && otherRegions.contains(other.path()));
  }

  Span span(int region, int start, int end) {
    int base = region == 0 ? offset : 0;
    return fileOf(region).span(base + start, base + end);
  }

  /** From where one token shows to where another ends, or the first alone if that is no range. */
  Span span(Token first, Token last) {
    Token from = first.firstWritten();
    Token to = last.lastWritten();
    Span start = span(from.region, from.start, from.end);
    Span end = span(to.region, to.start, to.end);
    boolean ordered = start.file() == end.file() && start.start() < end.end();
    return ordered ? start.file().span(start.start(), end.end()) : start;
  }

  /** Where a token is written: in the chunk's text, or in a macro's definition. */
  @Nullable Span spelling(Token token) {
    if (token.expansion == null) {
      return span(token, token);
    }
    MacroDefinition definition = program.macros().definitionOf(token.expansion.macro(), this);
    if (definition == null) {
      return null;
    }
    int base = definition.name().start();
    return definition.name().file().span(base + token.start, base + token.end);
  }

  /** A note in each macro that the token came through, from the outermost inwards. */
  List<Note> expansionNotes(Token token) {
    List<Note> notes = new ArrayList<>();
    for (Token at = token; at.expansion != null; at = at.expansion.name()) {
      Span span = spelling(at);
      if (span != null && span.path().isAbsolute()) {
        notes.add(
            0, new Note("in the expansion of macro '" + at.expansion.macro().name() + "'", span));
      }
    }
    if (notes.size() > MOST_NOTES) {
      notes.subList(MOST_NOTES / 2, notes.size() - MOST_NOTES / 2).clear();
    }
    return notes;
  }

  Diagnostic place(Complaint complaint) {
    Span span = span(complaint.first(), complaint.last());
    String message = complaint.message();
    List<Note> notes = expansionNotes(complaint.first());
    Macro macro = complaint.macro();
    if (macro != null) {
      MacroDefinition definition = program.macros().definitionOf(macro, this);
      if (definition != null && !definition.isPredefined()) {
        notes.add(new Note("'" + macro.name() + "' is defined here", definition.name()));
      } else if (complaint.id().equals(Directives.REDEFINED)) {
        boolean byOption =
            definition != null && definition.name().path().equals(Preprocessor.OPTIONS);
        message =
            "macro '%s' is already defined by %s; remove this or put it under #ifndef"
                .formatted(macro.name(), byOption ? "a build option" : "the compiler");
      }
    }
    String replacement = complaint.replacement();
    List<Fix> fixes =
        replacement == null || !complaint.first().isWritten()
            ? List.of()
            : List.of(
                new Fix(
                    "Change to '" + replacement + "'", List.of(new TextEdit(span, replacement))));
    return Diagnostic.of(complaint.id(), complaint.severity(), message, span)
        .withNotes(List.copyOf(notes))
        .withFixes(fixes);
  }
}

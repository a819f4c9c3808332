package dev.kiln.lang.preprocessor;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Note;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.source.Span;
import java.util.List;
import java.util.Optional;

/** Says where tokens stand in the files of one analysis. */
public interface Locator {
  /** Whether the tokens belong to this analysis, which every other method requires. */
  boolean contains(Tokens tokens);

  /** The text that shows the range: its own, or the use of the macro that it came from. */
  Span span(TokenRange range);

  /**
   * The text that yields the range and nothing more, so that a fix may replace or wrap it. There is
   * none for a part of a macro's expansion, unless that part is written out in an argument.
   */
  Optional<Span> exactSpan(TokenRange range);

  /** Where a token is written, perhaps in a macro's definition; nowhere if # or ## made it. */
  Optional<Span> spelling(Tokens tokens, int index);

  /** A note in each macro through which the range came, from the outermost inwards. */
  List<Note> expansionNotes(TokenRange range);

  /** A diagnostic on a range, with its expansion notes. */
  default Diagnostic diagnostic(String id, Severity severity, String message, TokenRange range) {
    return Diagnostic.of(id, severity, message, span(range)).withNotes(expansionNotes(range));
  }
}

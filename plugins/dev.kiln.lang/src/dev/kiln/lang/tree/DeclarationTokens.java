package dev.kiln.lang.tree;

import dev.kiln.lang.diagnostic.Note;
import dev.kiln.lang.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The preprocessed tokens of one top-level declaration, counted from 0, where they now stand. */
public interface DeclarationTokens {
  int size();

  String text(int token);

  /** Where to show the tokens: for those that a macro made, the macro's use. */
  Span span(int first, int last);

  /** The macro expansions that the token came through, as notes. */
  List<Note> expansionNotes(int token);

  /**
   * The text that spells exactly these tokens, in a file or in a macro's argument, and so can be
   * edited; null if there is none, as when they are only a part of a macro's body.
   */
  @Nullable Span editableSpan(int first, int last);

  /** Where a token is written, perhaps in a macro's definition; null if # or ## made it. */
  @Nullable Span spelledSpan(int token);

  /** The greatest alignment that {@code #pragma pack} allows at the token; 0 for no bound. */
  int packing(int token);

  /** Whether {@code #pragma OPENCL EXTENSION} has enabled the extension at the token. */
  boolean isEnabled(String extension, int token);
}

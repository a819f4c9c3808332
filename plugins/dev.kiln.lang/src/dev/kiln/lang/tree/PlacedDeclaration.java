package dev.kiln.lang.tree;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.lang.diagnostic.Note;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.source.TextEdit;
import dev.kiln.lang.tree.Finding.Edit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bound top-level declaration with its tokens in the present version of the text. */
public record PlacedDeclaration(BoundDeclaration bound, DeclarationTokens tokens) {

  public Span span(Node node) {
    return tokens.span(node.first(), node.last());
  }

  public Diagnostic place(Finding finding) {
    return place(finding, tokens);
  }

  /** For tokens that may have no tree. */
  public static Diagnostic place(Finding finding, DeclarationTokens tokens) {
    List<Note> notes = new ArrayList<>(tokens.expansionNotes(finding.first()));
    for (Finding.Remark remark : finding.remarks()) {
      notes.add(new Note(remark.message(), tokens.span(remark.first(), remark.last())));
    }
    List<Fix> fixes = new ArrayList<>();
    for (Finding.Remedy remedy : finding.remedies()) {
      List<TextEdit> edits = new ArrayList<>(remedy.edits().size());
      for (Edit edit : remedy.edits()) {
        TextEdit placed = place(edit, tokens);
        if (placed != null) {
          edits.add(placed);
        }
      }
      if (edits.size() == remedy.edits().size()) {
        fixes.add(new Fix(remedy.title(), List.copyOf(edits)));
      }
    }
    return new Diagnostic(
        finding.id(),
        finding.severity(),
        finding.message(),
        tokens.span(finding.first(), finding.last()),
        List.copyOf(notes),
        List.copyOf(fixes),
        List.of());
  }

  /** The edit as text; null if its tokens cannot be edited. */
  public @Nullable TextEdit place(Edit edit) {
    return place(edit, tokens);
  }

  private static @Nullable TextEdit place(Edit edit, DeclarationTokens tokens) {
    Span span = tokens.editableSpan(edit.first(), edit.last());
    if (span == null) {
      return null;
    }
    Span changed =
        switch (edit.kind()) {
          case BEFORE -> span.file().span(span.start(), span.start());
          case AFTER -> span.file().span(span.end(), span.end());
          case REPLACE -> span;
          case REMOVE -> withBlanks(span);
        };
    return new TextEdit(changed, edit.text());
  }

  private static Span withBlanks(Span span) {
    String text = span.file().text();
    int start = span.start();
    while (start > 0 && isBlank(text.charAt(start - 1))) {
      start--;
    }
    boolean isIndentation = start == span.file().lineStart(span.line());
    if (start < span.start() && !isIndentation) {
      return span.file().span(start, span.end());
    }
    int end = span.end();
    while (end < text.length() && isBlank(text.charAt(end))) {
      end++;
    }
    return span.file().span(span.start(), end);
  }

  private static boolean isBlank(char c) {
    return c == ' ' || c == '\t';
  }
}

package dev.kiln.ui.editor.colour;

import dev.kiln.ui.preferences.Style;
import org.eclipse.jface.text.DocumentEvent;

/** A stretch of text in one style. */
public record Run(int start, int end, Style style) {
  /**
   * Where it stands after an edit. A name that is being typed keeps its colour until the next
   * check.
   */
  Run after(DocumentEvent edit) {
    int editEnd = edit.getOffset() + edit.getLength();
    int growth = (edit.getText() == null ? 0 : edit.getText().length()) - edit.getLength();
    if (end <= edit.getOffset()) {
      return this;
    }
    if (start >= editEnd) {
      return new Run(start + growth, end + growth, style);
    }
    boolean inside = start <= edit.getOffset() && editEnd <= end;
    return new Run(start, inside ? end + growth : start, style);
  }
}

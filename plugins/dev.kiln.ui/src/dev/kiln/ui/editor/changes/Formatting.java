package dev.kiln.ui.editor.changes;

import dev.kiln.assist.format.Formatter;
import dev.kiln.assist.format.Style;
import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.ui.editor.typing.IndentUnit;
import org.eclipse.swt.graphics.Point;

/** Formats the selection or, with none, the file. */
public final class Formatting {
  private Formatting() {}

  public static void format(OpenClEditor editor) {
    Point selection = editor.viewer().getSelectedRange();
    String unit = IndentUnit.of(editor.viewer().getDocument());
    boolean tabs = unit.equals("\t");
    Style style = new Style(tabs ? editor.viewer().getTextWidget().getTabs() : unit.length(), tabs);
    editor.ask(
        checked ->
            selection.y == 0
                ? Formatter.format(checked.source(), style)
                : Formatter.format(checked.source(), selection.x, selection.x + selection.y, style),
        edits -> {
          if (!edits.isEmpty() && editor.validateEditorInputState()) {
            Changes.applyTo(editor.viewer(), edits);
          }
        });
  }
}

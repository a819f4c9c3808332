package dev.kiln.ui.editor.completion;

import dev.kiln.assist.completion.Snippet;
import dev.kiln.ui.editor.typing.IndentUnit;
import dev.kiln.ui.editor.typing.Lines;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.jface.text.link.LinkedModeModel;
import org.eclipse.jface.text.link.LinkedModeUI;
import org.eclipse.jface.text.link.LinkedPosition;
import org.eclipse.jface.text.link.LinkedPositionGroup;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.texteditor.link.EditorLinkedModeUI;

/** Inserts a snippet in the file's own indentation, and lets Tab walk through its placeholders. */
final class SnippetInsertion {
  private final ITextViewer viewer;
  private final IDocument document;
  private final int start;
  private final StringBuilder text = new StringBuilder();
  private final Map<String, List<Integer>> placeholders = new LinkedHashMap<>();
  private int caret = -1;

  SnippetInsertion(ITextViewer viewer, Snippet snippet, int start) {
    this.viewer = viewer;
    this.document = viewer.getDocument();
    this.start = start;
    String lineBreak =
        TextUtilities.getDefaultLineDelimiter(document) + Lines.indentAt(document, start);
    String unit = IndentUnit.of(document);
    for (Snippet.Part part : snippet.parts()) {
      if (part.role() == Snippet.Role.PLACEHOLDER) {
        placeholders
            .computeIfAbsent(part.text(), name -> new ArrayList<>())
            .add(start + text.length());
      } else if (part.role() == Snippet.Role.CARET) {
        caret = start + text.length();
      }
      text.append(part.text().replace("\t", unit).replace("\n", lineBreak));
    }
    caret = caret < 0 ? start + text.length() : caret;
  }

  /** Returns what to select. */
  Point replaceUpTo(int end) throws BadLocationException {
    document.replace(start, end - start, text.toString());
    if (placeholders.isEmpty()) {

      return new Point(caret, 0);
    }
    LinkedModeModel model = new LinkedModeModel();
    int sequence = 0;
    for (Map.Entry<String, List<Integer>> placeholder : placeholders.entrySet()) {
      LinkedPositionGroup group = new LinkedPositionGroup();
      for (int offset : placeholder.getValue()) {
        int stop = group.isEmpty() ? sequence++ : LinkedPositionGroup.NO_STOP;
        group.addPosition(
            new LinkedPosition(document, offset, placeholder.getKey().length(), stop));
      }
      model.addGroup(group);
    }
    model.forceInstall();
    LinkedModeUI linked = new EditorLinkedModeUI(model, viewer);
    linked.setExitPosition(viewer, caret, 0, Integer.MAX_VALUE);
    linked.enter();
    IRegion first = linked.getSelectedRegion();
    return new Point(first.getOffset(), first.getLength());
  }
}

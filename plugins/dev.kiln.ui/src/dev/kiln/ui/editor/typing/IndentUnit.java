package dev.kiln.ui.editor.typing;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.texteditor.AbstractDecoratedTextEditorPreferenceConstants;

/** One step of indentation: that of the file if it shows one, else that of the preferences. */
public final class IndentUnit {
  private static final int SAMPLE = 1 << 15;
  private static final Pattern FIRST_LINE_OF_BODY =
      Pattern.compile("^(?:\\S.*)?\\{[ \\t]*\\R+(\\t| {2,8})[^\\s]", Pattern.MULTILINE);

  private IndentUnit() {}

  public static String of(IDocument document) {
    Matcher body =
        FIRST_LINE_OF_BODY.matcher(Lines.text(document, 0, Math.min(SAMPLE, document.getLength())));
    if (body.find()) {
      return body.group(1);
    }
    IPreferenceStore store = EditorsUI.getPreferenceStore();
    return store.getBoolean(AbstractDecoratedTextEditorPreferenceConstants.EDITOR_SPACES_FOR_TABS)
        ? " ".repeat(store.getInt(AbstractDecoratedTextEditorPreferenceConstants.EDITOR_TAB_WIDTH))
        : "\t";
  }
}

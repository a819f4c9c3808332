package dev.kiln.ui.editor.reading;

import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.ui.editor.popups.RichText;
import dev.kiln.ui.editor.popups.RichTextControl;
import java.util.Optional;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.information.IInformationProvider;
import org.eclipse.jface.text.information.IInformationProviderExtension;
import org.eclipse.jface.text.information.InformationPresenter;
import org.eclipse.jface.text.source.ISourceViewer;
import org.jspecify.annotations.Nullable;

/** F2 with no hover under the pointer: the hover of the caret, worked out before it is shown. */
public final class HoverAtCaret extends InformationPresenter {
  private final OpenClEditor editor;
  private final OpenClHover hover;
  private @Nullable RichText text;

  public HoverAtCaret(OpenClEditor editor) {
    super(RichTextControl.FOCUSABLE);
    this.editor = editor;
    this.hover = new OpenClHover(editor);
    setInformationProvider(new Provider(), IDocument.DEFAULT_CONTENT_TYPE);
    setSizeConstraints(100, 24, false, true);
  }

  @Override
  public void showInformation() {
    ISourceViewer viewer = editor.viewer();
    int caret = editor.caret();
    editor.ask(
        checked ->
            Optional.ofNullable(hover.getHoverInfo2(viewer, hover.getHoverRegion(viewer, caret))),
        found -> {
          text = found.orElse(null);
          super.showInformation();
        });
  }

  private final class Provider implements IInformationProvider, IInformationProviderExtension {
    @Override
    public IRegion getSubject(ITextViewer viewer, int offset) {
      return hover.getHoverRegion(viewer, offset);
    }

    @Override
    public @Nullable Object getInformation2(ITextViewer viewer, IRegion subject) {
      return text;
    }

    @Deprecated
    @Override
    public String getInformation(ITextViewer viewer, IRegion subject) {
      return String.valueOf(text);
    }
  }
}

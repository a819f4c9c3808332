package dev.kiln.ui.editor;

import dev.kiln.ui.editor.completion.OpenClAssistant;
import dev.kiln.ui.editor.problems.QuickFixAssistant;
import dev.kiln.ui.editor.reading.HoverAtCaret;
import dev.kiln.ui.editor.reading.OpenClHover;
import dev.kiln.ui.editor.typing.AutoIndent;
import dev.kiln.ui.editor.typing.BracketCloser;
import java.util.Map;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.contentassist.IContentAssistant;
import org.eclipse.jface.text.information.IInformationPresenter;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.quickassist.IQuickAssistAssistant;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.ui.editors.text.TextSourceViewerConfiguration;
import org.jspecify.annotations.Nullable;

/** Plugs Kiln's services into the source viewer. */
final class OpenClConfiguration extends TextSourceViewerConfiguration {
  private final OpenClEditor editor;
  private final BracketCloser closer;

  OpenClConfiguration(OpenClEditor editor, IPreferenceStore store) {
    super(store);
    this.editor = editor;
    this.closer = new BracketCloser(editor::tokens);
  }

  /** The editor colours only what is on the screen, which a reconciler cannot do. */
  @Override
  public @Nullable IPresentationReconciler getPresentationReconciler(ISourceViewer viewer) {
    return null;
  }

  /** The inherited one checks the spelling of code. */
  @Override
  public @Nullable IReconciler getReconciler(ISourceViewer viewer) {
    return null;
  }

  @Override
  public IAutoEditStrategy[] getAutoEditStrategies(ISourceViewer viewer, String contentType) {
    return new IAutoEditStrategy[] {new AutoIndent(editor::tokens), closer};
  }

  @Override
  public String[] getDefaultPrefixes(ISourceViewer viewer, String contentType) {
    return new String[] {"//", ""};
  }

  @Override
  public ITextHover getTextHover(ISourceViewer viewer, String contentType) {
    return new OpenClHover(editor);
  }

  @Override
  public IInformationPresenter getInformationPresenter(ISourceViewer viewer) {
    return new HoverAtCaret(editor);
  }

  @Override
  public IQuickAssistAssistant getQuickAssistAssistant(ISourceViewer viewer) {
    return new QuickFixAssistant(editor);
  }

  @Override
  public IContentAssistant getContentAssistant(ISourceViewer viewer) {
    return new OpenClAssistant(editor, closer);
  }

  @Override
  protected Map<String, IAdaptable> getHyperlinkDetectorTargets(ISourceViewer viewer) {
    Map<String, IAdaptable> targets = super.getHyperlinkDetectorTargets(viewer);
    targets.put(OpenClEditor.ID, editor);
    return targets;
  }
}

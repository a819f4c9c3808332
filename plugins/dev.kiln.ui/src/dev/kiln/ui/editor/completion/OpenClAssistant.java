package dev.kiln.ui.editor.completion;

import dev.kiln.assist.completion.Completion;
import dev.kiln.assist.completion.Proposal;
import dev.kiln.assist.completion.SignatureHints;
import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.ui.editor.popups.RichTextControl;
import dev.kiln.ui.editor.typing.BracketCloser;
import dev.kiln.ui.editor.typing.Lines;
import dev.kiln.ui.preferences.EditorPreferences;
import java.util.List;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.events.KeyEvent;
import org.eclipse.swt.events.KeyListener;
import org.jspecify.annotations.Nullable;

/**
 * Completion and parameter hints. The platform asks for both on the UI thread, so they are worked
 * out first, in the background, and only then is the platform told to ask.
 */
public final class OpenClAssistant extends ContentAssistant {
  private final OpenClEditor editor;
  private final BracketCloser closer;
  private @Nullable List<Proposal> proposals;
  private @Nullable SignatureHints hints;

  public OpenClAssistant(OpenClEditor editor, BracketCloser closer) {
    this.closer = closer;
    this.editor = editor;
    setContentAssistProcessor(new Processor(), IDocument.DEFAULT_CONTENT_TYPE);
    setInformationControlCreator(RichTextControl.BESIDE_LIST);
    setContextInformationPopupOrientation(CONTEXT_INFO_ABOVE);
    enableColoredLabels(true);
    enableAutoInsert(true);
  }

  @Override
  public void install(ITextViewer viewer) {
    super.install(viewer);
    viewer.getTextWidget().addKeyListener(KeyListener.keyPressedAdapter(this::typed));
  }

  @Override
  public @Nullable String showPossibleCompletions() {
    complete(true);
    return null;
  }

  @Override
  public @Nullable String showContextInformation() {
    int caret = editor.caret();
    editor.ask(
        checked -> SignatureHints.at(checked, caret),
        found -> {
          if (found.isPresent() && editor.caret() == caret) {
            hints = found.get();
            StyledText text = editor.viewer().getTextWidget();
            setContextInformationPopupBackground(text.getBackground());
            setContextInformationPopupForeground(text.getForeground());
            super.showContextInformation();
          }
        });
    return null;
  }

  private void enteredCall() {
    if (editor.viewer() != null) {
      closer.treatAsAdded(editor.viewer().getDocument(), editor.caret());
      showContextInformation();
    }
  }

  private void typed(KeyEvent key) {
    int caret = editor.caret();
    String before = Lines.text(editor.viewer().getDocument(), Math.max(0, caret - 2), caret);
    if (!before.endsWith(String.valueOf(key.character))) {
      return;
    }
    if (key.character == '(') {
      showContextInformation();
    } else if ((key.character == '.' || before.equals("->"))
        && EditorPreferences.isOn(EditorPreferences.COMPLETE_AFTER_DOT)) {
      complete(false);
    }
  }

  private void complete(boolean asked) {
    int caret = editor.caret();
    editor.ask(
        checked -> Completion.at(checked, caret),
        found -> {
          if (found.isEmpty() && asked) {
            editor.tell("There is nothing to complete here.");
          } else if (!found.isEmpty() && editor.caret() == caret && !isProposalPopupActive()) {
            proposals = found;
            enableAutoInsert(asked);
            super.showPossibleCompletions();
            proposals = null;
          }
        });
  }

  private final class Processor implements IContentAssistProcessor {
    @Override
    public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
      if (proposals == null) {
        // The user deleted part of the word, so more names may fit. The list closes and reopens.
        complete(false);
        return new ICompletionProposal[0];
      }
      return proposals.stream()
          .map(proposal -> new CodeProposal(proposal, OpenClAssistant.this::enteredCall))
          .toArray(ICompletionProposal[]::new);
    }

    @Override
    public IContextInformation[] computeContextInformation(ITextViewer viewer, int offset) {
      return hints == null
          ? new IContextInformation[0]
          : new IContextInformation[] {new CallHint(hints.open(), hints.overloads())};
    }

    @Override
    public IContextInformationValidator getContextInformationValidator() {
      return new CallHint.Presenter(editor::tokens);
    }

    @Override
    public char[] getCompletionProposalAutoActivationCharacters() {
      return new char[0];
    }

    @Override
    public char[] getContextInformationAutoActivationCharacters() {
      return new char[0];
    }

    @Override
    public @Nullable String getErrorMessage() {
      return null;
    }
  }
}

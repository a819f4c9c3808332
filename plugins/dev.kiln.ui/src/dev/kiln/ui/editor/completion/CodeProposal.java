package dev.kiln.ui.editor.completion;

import dev.kiln.assist.completion.Proposal;
import dev.kiln.assist.names.NameKind;
import dev.kiln.ui.editor.NameLooks;
import dev.kiln.ui.editor.popups.DescribedProposal;
import dev.kiln.ui.editor.popups.NameAndDetail;
import dev.kiln.ui.editor.popups.RichText;
import dev.kiln.ui.editor.typing.Lines;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Point;
import org.jspecify.annotations.Nullable;

/** A row of the completion list. */
final class CodeProposal extends DescribedProposal
    implements ICompletionProposalExtension2, ICompletionProposalExtension6 {
  private final Proposal proposal;
  private final Runnable enteredCall;
  private @Nullable Point selection;

  CodeProposal(Proposal proposal, Runnable enteredCall) {
    super(
        proposal.label(),
        NameLooks.iconOf(proposal.kind()),
        () -> new RichText().and(proposal.description().get()));
    this.proposal = proposal;
    this.enteredCall = enteredCall;
  }

  @Override
  public StyledString getStyledDisplayString() {
    return NameAndDetail.styled(proposal.label(), proposal.detail());
  }

  /** Narrows the open list. A name that was offered for an abbreviation may go on being one. */
  @Override
  public boolean validate(IDocument document, int offset, @Nullable DocumentEvent event) {
    int start = proposal.replaced().start();
    if (offset < start || offset > document.getLength()) {
      return false;
    }
    String typed = Lines.text(document, start, offset);
    if (startsLabel(typed) || startsLabel(proposal.replaced().text())) {
      return startsLabel(typed);
    }
    int matched = 0;
    for (char c : proposal.label().toCharArray()) {
      matched += typed.regionMatches(true, matched, String.valueOf(c), 0, 1) ? 1 : 0;
    }
    return matched == typed.length();
  }

  private boolean startsLabel(String typed) {
    return proposal.label().regionMatches(true, 0, typed, 0, typed.length());
  }

  @Override
  public void apply(ITextViewer viewer, char trigger, int stateMask, int offset) {
    try {
      selection =
          new SnippetInsertion(viewer, proposal.insertion(), proposal.replaced().start())
              .replaceUpTo(offset);
    } catch (BadLocationException e) {
      throw new IllegalStateException(e);
    }
    if (proposal.kind() != NameKind.TEMPLATE && proposal.insertion().parts().size() > 1) {
      viewer.getTextWidget().getDisplay().asyncExec(enteredCall);
    }
  }

  @Override
  public void apply(IDocument document) {
    throw new UnsupportedOperationException("A proposal is applied to a viewer");
  }

  @Override
  public @Nullable Point getSelection(IDocument document) {
    return selection;
  }

  @Override
  public void selected(ITextViewer viewer, boolean smartToggle) {}

  @Override
  public void unselected(ITextViewer viewer) {}
}

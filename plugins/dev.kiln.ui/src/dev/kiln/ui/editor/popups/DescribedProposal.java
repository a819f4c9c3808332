package dev.kiln.ui.editor.popups;

import dev.kiln.ui.Icons;
import java.util.function.Supplier;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension3;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension5;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.jspecify.annotations.Nullable;

/** A row of completion or quick fix, with a description that is worked out when it is selected. */
public abstract class DescribedProposal
    implements ICompletionProposal, ICompletionProposalExtension3, ICompletionProposalExtension5 {
  private final String label;
  private final String icon;
  private final Supplier<RichText> description;

  protected DescribedProposal(String label, String icon, Supplier<RichText> description) {
    this.label = label;
    this.icon = icon;
    this.description = description;
  }

  @Override
  public String getDisplayString() {
    return label;
  }

  @Override
  public Image getImage() {
    return Icons.image(icon);
  }

  @Override
  public @Nullable Object getAdditionalProposalInfo(IProgressMonitor monitor) {
    RichText text = description.get();
    return text.isEmpty() ? null : text;
  }

  @Override
  public String getAdditionalProposalInfo() {
    return description.get().toString();
  }

  @Override
  public IInformationControlCreator getInformationControlCreator() {
    return RichTextControl.BESIDE_LIST;
  }

  @Override
  public @Nullable Point getSelection(IDocument document) {
    return null;
  }

  @Override
  public @Nullable IContextInformation getContextInformation() {
    return null;
  }

  @Override
  public @Nullable CharSequence getPrefixCompletionText(IDocument document, int offset) {
    return null;
  }

  @Override
  public int getPrefixCompletionStart(IDocument document, int offset) {
    return offset;
  }
}

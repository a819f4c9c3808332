package dev.kiln.ui.editor.problems;

import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.project.CheckedFile;
import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.ui.editor.popups.DescribedProposal;
import dev.kiln.ui.editor.popups.RichTextControl;
import java.util.Comparator;
import java.util.List;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.quickassist.IQuickAssistInvocationContext;
import org.eclipse.jface.text.quickassist.IQuickAssistProcessor;
import org.eclipse.jface.text.quickassist.QuickAssistAssistant;
import org.eclipse.jface.text.source.Annotation;
import org.jspecify.annotations.Nullable;

/** Ctrl+1: the fixes of the problems on the caret's line, those at the caret first. */
public final class QuickFixAssistant extends QuickAssistAssistant {
  private final OpenClEditor editor;
  private List<Fix> offered = List.of();

  public QuickFixAssistant(OpenClEditor editor) {
    this.editor = editor;
    setQuickAssistProcessor(new Processor());
    setInformationControlCreator(RichTextControl.BESIDE_LIST);
    enableColoredLabels(true);
  }

  /** Some fixes search the project, so the list opens when they have been found. */
  @Override
  public @Nullable String showPossibleQuickAssists() {
    int caret = editor.caret();
    editor.ask(
        checked -> fixesAt(checked, caret),
        fixes -> {
          offered = fixes;
          if (fixes.isEmpty()) {
            editor.tell("There is no quick fix for this line.");
          } else {
            super.showPossibleQuickAssists();
          }
        });
    return null;
  }

  private static List<Fix> fixesAt(CheckedFile checked, int caret) {
    SourceFile file = checked.source();
    int line = file.lineOf(caret);
    return checked.diagnostics().stream()
        .filter(
            problem -> problem.span().line() <= line && line <= file.lineOf(problem.span().end()))
        .sorted(
            Comparator.comparing(
                problem -> problem.span().start() > caret || problem.span().end() < caret))
        .flatMap(problem -> Fixes.of(checked, problem).stream())
        .distinct()
        .toList();
  }

  private final class Processor implements IQuickAssistProcessor {
    @Override
    public ICompletionProposal[] computeQuickAssistProposals(
        IQuickAssistInvocationContext context) {
      List<Fix> fixes = offered;
      // The platform asks again after each key, and by then these no longer fit the text.
      offered = List.of();
      return fixes.stream().map(FixProposal::new).toArray(ICompletionProposal[]::new);
    }

    @Override
    public boolean canFix(Annotation annotation) {
      return annotation instanceof ProblemAnnotation problem && problem.isQuickFixable();
    }

    @Override
    public boolean canAssist(IQuickAssistInvocationContext context) {
      return false;
    }

    @Override
    public @Nullable String getErrorMessage() {
      return null;
    }
  }

  private final class FixProposal extends DescribedProposal {
    private final Fix fix;

    FixProposal(Fix fix) {
      super(fix.title(), "fix", () -> Fixes.preview(fix));
      this.fix = fix;
    }

    @Override
    public void apply(IDocument document) {
      Fixes.apply(editor, fix);
    }
  }
}

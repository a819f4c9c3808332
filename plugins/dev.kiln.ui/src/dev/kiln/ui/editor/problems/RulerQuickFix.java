package dev.kiln.ui.editor.problems;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.ui.editor.OpenClEditor;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.IVerticalRulerInfo;

/** A click on a problem's light bulb offers its fixes. */
public final class RulerQuickFix extends Action {
  private final OpenClEditor editor;
  private final IVerticalRulerInfo ruler;

  public RulerQuickFix(OpenClEditor editor, IVerticalRulerInfo ruler) {
    this.editor = editor;
    this.ruler = ruler;
  }

  @Override
  public void run() {
    int line = ruler.getLineOfLastMouseButtonActivity() + 1;
    editor.checkedIfCurrent().stream()
        .flatMap(checked -> checked.diagnostics().stream())
        .map(Diagnostic::span)
        .filter(span -> span.line() == line)
        .findFirst()
        .ifPresent(
            span -> {
              editor.selectAndReveal(span.start(), span.length());
              editor.viewer().getTextOperationTarget().doOperation(ISourceViewer.QUICK_ASSIST);
            });
  }
}

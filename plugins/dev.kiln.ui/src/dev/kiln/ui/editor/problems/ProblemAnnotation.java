package dev.kiln.ui.editor.problems;

import dev.kiln.assist.fixes.QuickFixes;
import dev.kiln.lang.diagnostic.Diagnostic;
import org.eclipse.jface.text.quickassist.IQuickFixableAnnotation;
import org.eclipse.jface.text.source.Annotation;

/** A diagnostic of the text as it now stands, shown like any other error, warning or note. */
public final class ProblemAnnotation extends Annotation implements IQuickFixableAnnotation {
  private volatile Diagnostic diagnostic;

  ProblemAnnotation(Diagnostic diagnostic) {
    super(typeOf(diagnostic), false, diagnostic.message());
    this.diagnostic = diagnostic;
  }

  static String typeOf(Diagnostic diagnostic) {
    return switch (diagnostic.severity()) {
      case ERROR -> "org.eclipse.ui.workbench.texteditor.error";
      case WARNING -> "org.eclipse.ui.workbench.texteditor.warning";
      case NOTE -> "org.eclipse.ui.workbench.texteditor.info";
    };
  }

  public Diagnostic diagnostic() {
    return diagnostic;
  }

  /** Takes the same problem from a later check, whose fixes fit the later text. */
  void renew(Diagnostic later) {
    diagnostic = later;
  }

  @Override
  public void setQuickFixable(boolean state) {}

  @Override
  public boolean isQuickFixableStateSet() {
    return true;
  }

  @Override
  public boolean isQuickFixable() {
    return QuickFixes.existFor(diagnostic);
  }
}

package dev.kiln.assist.fixes;

import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.project.CheckedFile;
import dev.kiln.project.FileChecker;
import java.util.ArrayList;
import java.util.List;

/** All the remedies for a diagnostic: its own, a missing include or define, and suppressing it. */
public final class QuickFixes {
  private QuickFixes() {}

  /** Whether there surely is one, judged with no search. */
  public static boolean existFor(Diagnostic diagnostic) {
    return !diagnostic.fixes().isEmpty()
        || !diagnostic.isError()
        || MissingDefine.isAboutConstant(diagnostic);
  }

  public static List<Fix> of(FileChecker checker, CheckedFile file, Diagnostic diagnostic) {
    List<Fix> fixes = new ArrayList<>();
    if (diagnostic.isError()) {
      fixes.addAll(new MissingDeclaration(checker, file).includesFor(diagnostic));
    }
    fixes.addAll(diagnostic.fixes());
    fixes.addAll(new MissingDefine(checker, file).fixesFor(diagnostic));
    if (!diagnostic.isError() && !diagnostic.id().equals(FileChecker.ERROR_ELSEWHERE_ID)) {
      fixes.add(CheckSettings.suppression(diagnostic));
    }
    return fixes;
  }
}

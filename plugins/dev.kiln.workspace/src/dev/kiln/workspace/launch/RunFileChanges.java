package dev.kiln.workspace.launch;

import dev.kiln.project.runfile.RunFile;
import dev.kiln.workspace.WorkspaceFiles;
import java.io.IOException;
import java.util.Arrays;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.ltk.core.refactoring.TextFileChange;
import org.eclipse.text.edits.ReplaceEdit;

/** Gives a run file a new text, through its editor if it has one, so that Undo works. */
final class RunFileChanges {
  private RunFileChanges() {}

  static TextFileChange of(IFile file, String before, String after) {
    TextFileChange change = new TextFileChange("Update " + file.getName(), file);
    change.setEdit(difference(before, after));
    return change;
  }

  static void perform(RunFile run, PreparedLaunch.Rewrite rewrite)
      throws CoreException, IOException {
    IFile file =
        WorkspaceFiles.find(run.source().path())
            .orElseThrow(
                () -> LaunchSettings.failure("Kiln edits only run files that are in a project."));
    TextFileChange change = of(file, run.source().text(), rewrite.of(run));
    change.initializeValidationData(new NullProgressMonitor());
    try {
      change.perform(new NullProgressMonitor());
    } finally {
      change.dispose();
    }
  }

  private static ReplaceEdit difference(String before, String after) {
    int start = Math.max(0, Arrays.mismatch(before.toCharArray(), after.toCharArray()));
    int kept = 0;
    while (start + kept < Math.min(before.length(), after.length())
        && before.charAt(before.length() - 1 - kept) == after.charAt(after.length() - 1 - kept)) {
      kept++;
    }
    return new ReplaceEdit(
        start, before.length() - kept - start, after.substring(start, after.length() - kept));
  }
}

package dev.kiln.ui.launch.form;

import dev.kiln.project.runfile.RunEdits;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.ui.Editors;
import dev.kiln.ui.UiThread;
import dev.kiln.ui.launch.Tasks;
import dev.kiln.workspace.WorkspaceFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.dialogs.SaveAsDialog;

/** Save As Run File: the held run, with its paths made relative to the new file. */
final class RunFileSaver {
  private RunFileSaver() {}

  static void ask(Shell shell, Draft draft) {
    RunFile run = draft.run().orElseThrow();
    String name = draft.steps().get(0) + RunFile.SUFFIX;
    SaveAsDialog dialog = new SaveAsDialog(shell);
    draft
        .settings()
        .file()
        .ifPresentOrElse(
            source -> dialog.setOriginalFile(source.getParent().getFile(IPath.fromOSString(name))),
            () -> dialog.setOriginalName(name));
    if (dialog.open() != Window.OK) {
      return;
    }
    IFile file = ResourcesPlugin.getWorkspace().getRoot().getFile(dialog.getResult());
    Tasks.start(
        "Saving " + file.getName(),
        cancellation -> {
          if (!file.getName().endsWith(RunFile.SUFFIX)) {
            throw new IOException("A run file's name must end in " + RunFile.SUFFIX);
          }
          Path target =
              WorkspaceFiles.path(file)
                  .orElseThrow(() -> new IOException("The folder is not on a local disk."));
          String text =
              new RunEdits(run)
                  .relocate(target.resolveSibling(""), UnaryOperator.identity())
                  .text();
          file.write(text.getBytes(StandardCharsets.UTF_8), true, false, true, null);
          UiThread.post(() -> Editors.open(target, false));
        });
  }
}

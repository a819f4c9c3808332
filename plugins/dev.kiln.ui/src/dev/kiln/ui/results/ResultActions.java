package dev.kiln.ui.results;

import dev.kiln.run.Accepting;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.files.DataFiles;
import dev.kiln.ui.UiThread;
import dev.kiln.ui.launch.LaunchCommands;
import dev.kiln.ui.launch.Tasks;
import dev.kiln.workspace.launch.LaunchMode;
import dev.kiln.workspace.launch.PreparedLaunch;
import dev.kiln.workspace.launch.RunTraces;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** Keeping a result: in a file, or as what the run expects from now on. */
final class ResultActions {
  private ResultActions() {}

  static void save(Shell shell, PreparedLaunch launch, DataArray array) {
    FileDialog dialog = new FileDialog(shell, SWT.SAVE);
    dialog.setText("Save " + array.name() + " as .npy, .csv, .png or .raw");
    dialog.setOverwrite(true);
    dialog.setFilterPath(String.valueOf(launch.file().source().path().getParent()));
    dialog.setFileName(array.name() + Accepting.exactExtension(array));
    String chosen = dialog.open();
    if (chosen != null) {
      Tasks.start(
          "Saving " + array.name(),
          cancellation -> {
            DataFiles.save(array, Path.of(chosen), cancellation);
            RunTraces.refresh(Path.of(chosen));
          });
    }
  }

  /** Runs again afterwards, which shows the new expectation. */
  static void accept(Shell shell, PreparedLaunch launch, DataArray array) {
    Tasks.start(
        "Accepting " + array.name(),
        cancellation -> {
          Path target = Accepting.suggestedFile(launch.file(), array);
          if (Files.exists(target) && !UiThread.ask(() -> mayReplace(shell, target))) {
            return;
          }
          launch.rewrite(run -> Accepting.accept(run, array, target));
          RunTraces.refresh(target);
          UiThread.post(() -> LaunchCommands.launch(launch.configuration(), LaunchMode.RUN));
        });
  }

  private static boolean mayReplace(Shell shell, Path file) {
    String question = "Replace " + file.getFileName() + " with this result?";
    return MessageDialog.open(
            MessageDialog.CONFIRM,
            shell,
            "Accept as Expected",
            Controls.literal(question),
            SWT.NONE,
            "Replace",
            "Cancel")
        == 0;
  }
}

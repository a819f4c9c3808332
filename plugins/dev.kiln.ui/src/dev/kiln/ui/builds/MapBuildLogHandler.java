package dev.kiln.ui.builds;

import dev.kiln.workspace.WorkspaceFiles;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/** Opens the Map Build Log dialog for the selected file, or the one being edited. */
public final class MapBuildLogHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    Shell shell = HandlerUtil.getActiveShell(event);
    Object selected = HandlerUtil.getCurrentStructuredSelection(event).getFirstElement();
    Optional.ofNullable(Adapters.adapt(selected, IFile.class))
        .flatMap(WorkspaceFiles::path)
        .or(() -> editedFile(event))
        .ifPresentOrElse(
            file -> new MapBuildLogDialog(shell, file).open(),
            () ->
                MessageDialog.openInformation(
                    shell,
                    "Map Build Log",
                    "Open or select the kernel file that the log is about."));
    return null;
  }

  private static Optional<Path> editedFile(ExecutionEvent event) {
    return HandlerUtil.getActiveEditorInput(event) instanceof IURIEditorInput input
            && "file".equals(input.getURI().getScheme())
        ? Optional.of(Path.of(input.getURI()))
        : Optional.empty();
  }
}

package dev.kiln.ui.launch;

import dev.kiln.ui.editor.KernelReference;
import dev.kiln.workspace.WorkspaceFiles;
import dev.kiln.workspace.launch.LaunchMode;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.debug.ui.ILaunchShortcut;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IURIEditorInput;

/** Run As > OpenCL Kernel, on the kernel under the caret, one in the outline, or a file. */
public final class KernelShortcut implements ILaunchShortcut {
  @Override
  public void launch(ISelection selection, String mode) {
    if (selection instanceof IStructuredSelection chosen && !chosen.isEmpty()) {
      Object element = chosen.getFirstElement();
      launch(
          element, element instanceof IEditorPart editor ? editor.getEditorInput() : element, mode);
    }
  }

  @Override
  public void launch(IEditorPart editor, String mode) {
    launch(editor, editor.getEditorInput(), mode);
  }

  private static void launch(Object element, Object file, String mode) {
    KernelReference kernel = Adapters.adapt(element, KernelReference.class);
    if (kernel != null) {
      LaunchCommands.launch(kernel.file(), kernel.name(), LaunchMode.of(mode));
    } else {
      pathOf(file).ifPresent(path -> LaunchCommands.launch(path, null, LaunchMode.of(mode)));
    }
  }

  /** Where a resource or an editor's input is on disk. */
  public static Optional<Path> pathOf(Object element) {
    IResource resource = Adapters.adapt(element, IResource.class);
    if (resource != null) {
      return WorkspaceFiles.path(resource);
    }
    return element instanceof IURIEditorInput input && "file".equals(input.getURI().getScheme())
        ? Optional.of(Path.of(input.getURI()))
        : Optional.empty();
  }
}

package dev.kiln.ui.workbench;

import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.workspace.OpenClNature;
import java.util.Arrays;
import java.util.stream.Stream;
import org.eclipse.core.runtime.content.IContentType;
import org.eclipse.ui.IEditorDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IEditorAssociationOverride;
import org.jspecify.annotations.Nullable;

/**
 * Lists the OpenCL editor under Open With for {@code .h} files. A plain association would also make
 * it their default editor, and most headers are the host's. It is the default only in an OpenCL
 * project, and only if no other editor claims them.
 */
public final class HeaderAssociation implements IEditorAssociationOverride {
  @Override
  public IEditorDescriptor[] overrideEditors(
      IEditorInput input, @Nullable IContentType type, IEditorDescriptor[] editors) {
    return overrideEditors(input.getName(), type, editors);
  }

  @Override
  public IEditorDescriptor[] overrideEditors(
      String fileName, @Nullable IContentType type, IEditorDescriptor[] editors) {
    if (!fileName.endsWith(".h")) {
      return editors;
    }

    return Stream.concat(Arrays.stream(editors), Stream.of(ours()))
        .distinct()
        .toArray(IEditorDescriptor[]::new);
  }

  @Override
  public @Nullable IEditorDescriptor overrideDefaultEditor(
      IEditorInput input, @Nullable IContentType type, @Nullable IEditorDescriptor editor) {
    boolean isUnclaimed =
        editor == null
            && input.getName().endsWith(".h")
            && input instanceof IFileEditorInput header
            && OpenClNature.isOn(header.getFile().getProject());
    return isUnclaimed ? ours() : editor;
  }

  @Override
  public @Nullable IEditorDescriptor overrideDefaultEditor(
      String fileName, @Nullable IContentType type, @Nullable IEditorDescriptor editor) {
    return editor;
  }

  private static IEditorDescriptor ours() {
    return PlatformUI.getWorkbench().getEditorRegistry().findEditor(OpenClEditor.ID);
  }
}

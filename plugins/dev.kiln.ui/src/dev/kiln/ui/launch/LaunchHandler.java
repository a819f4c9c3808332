package dev.kiln.ui.launch;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/** Launches what is selected, in the mode that its extension names after the class. */
public final class LaunchHandler extends AbstractHandler implements IExecutableExtension {
  private String mode = "";

  @Override
  public void setInitializationData(IConfigurationElement element, String property, Object data) {
    mode = (String) data;
  }

  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    if (HandlerUtil.getActivePart(event) instanceof IEditorPart editor) {
      new KernelShortcut().launch(editor, mode);
    } else {
      new KernelShortcut().launch(HandlerUtil.getCurrentSelection(event), mode);
    }
    return null;
  }
}

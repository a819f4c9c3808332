package dev.kiln.ui.builds;

import dev.kiln.workspace.OpenClNature;
import dev.kiln.workspace.builder.Builds;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IResource;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.ide.ResourceUtil;
import org.jspecify.annotations.Nullable;

/** Build Project is greyed out while automatic builds are on; this does the same at any time. */
public final class BuildOnDevicesHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    new BuildConsole().openConsole();
    for (Object selected : HandlerUtil.getCurrentStructuredSelection(event)) {
      IResource resource = ResourceUtil.getResource(selected);
      if (resource != null && OpenClNature.isOn(resource.getProject())) {
        Builds.shared().buildAll(resource.getProject());
      }
    }
    return null;
  }
}

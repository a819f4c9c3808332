package dev.kiln.ui.workbench;

import dev.kiln.workspace.OpenClNature;
import java.util.List;
import java.util.Objects;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/** Configure > Add OpenCL Nature and Remove OpenCL Nature. */
public final class NatureHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    boolean add = event.getCommand().getId().equals("dev.kiln.ui.addNature");
    List<IProject> projects =
        HandlerUtil.getCurrentStructuredSelection(event).stream()
            .map(element -> Adapters.adapt(element, IProject.class))
            .filter(Objects::nonNull)
            .toList();
    ICoreRunnable change =
        monitor -> {
          for (IProject project : projects) {
            if (add) {
              OpenClNature.add(project);
            } else {
              OpenClNature.remove(project);
            }
          }
        };
    Job.create("Configuring OpenCL projects", change).schedule();
    return null;
  }
}

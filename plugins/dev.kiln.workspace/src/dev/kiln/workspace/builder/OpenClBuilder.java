package dev.kiln.workspace.builder;

import dev.kiln.workspace.FileChanges;
import dev.kiln.workspace.WorkspacePlugin;
import java.util.Map;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.core.runtime.jobs.Job;
import org.jspecify.annotations.Nullable;

/** Only says what changed: a builder holds the workspace, and drivers can take minutes. */
public final class OpenClBuilder extends IncrementalProjectBuilder {
  public static final String ID = WorkspacePlugin.ID + ".builder";

  @Override
  protected IProject[] build(int kind, Map<String, String> arguments, IProgressMonitor monitor) {
    IResourceDelta delta = kind == FULL_BUILD ? null : getDelta(getProject());
    FileChanges changes = delta == null ? FileChanges.NONE : FileChanges.of(delta);
    boolean isAskedFor = !isAutomatic();
    Builds.shared()
        .request(getProject(), new BuildOrder(changes, delta == null || isAskedFor, isAskedFor));
    return new IProject[0];
  }

  @Override
  protected void clean(IProgressMonitor monitor) {
    Builds.shared().forget(getProject());
  }

  @Override
  public @Nullable ISchedulingRule getRule(int kind, Map<String, String> arguments) {
    return null;
  }

  /** The kind cannot tell: an automatic build after an import or a Clean is a full one. */
  private static boolean isAutomatic() {
    Job job = Job.getJobManager().currentJob();
    return job != null && job.belongsTo(ResourcesPlugin.FAMILY_AUTO_BUILD);
  }
}

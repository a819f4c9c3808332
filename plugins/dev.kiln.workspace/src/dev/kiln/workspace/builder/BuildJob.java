package dev.kiln.workspace.builder;

import dev.kiln.workspace.WorkspacePlugin;
import org.eclipse.core.runtime.jobs.Job;

/** Background work of the builder. It holds no rule, so a save never waits for it. */
abstract class BuildJob extends Job {
  BuildJob(String name) {
    super(name);
    // Jobs of BUILD priority are held back while any other job runs.
    setPriority(SHORT);
  }

  @Override
  public final boolean belongsTo(Object family) {
    return family == WorkspacePlugin.BUILD_JOBS;
  }
}

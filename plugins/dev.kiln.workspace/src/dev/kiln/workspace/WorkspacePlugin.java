package dev.kiln.workspace;

import org.eclipse.core.runtime.jobs.Job;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

/** Ends Kiln's background work before the platform goes. */
public final class WorkspacePlugin implements BundleActivator {
  public static final String ID = "dev.kiln.workspace";

  /** The family of the jobs that check, build and write markers. */
  public static final Object BUILD_JOBS = new Object();

  @Override
  public void start(BundleContext context) {}

  @Override
  public void stop(BundleContext context) throws InterruptedException {
    Job.getJobManager().cancel(BUILD_JOBS);
    Job.getJobManager().join(BUILD_JOBS, null);
  }
}

package dev.kiln.workspace.builder;

import dev.kiln.project.ProjectFiles;
import dev.kiln.workspace.FileChanges;

/**
 * What a project's build is asked to do.
 *
 * @param lookAtAll whether other files may have changed too
 * @param sendAll whether every program goes to the drivers, and not only those being worked on
 */
record BuildOrder(FileChanges changes, boolean lookAtAll, boolean sendAll) {
  /** Looks for open programs that have not been sent. */
  static final BuildOrder LOOK = new BuildOrder(FileChanges.NONE, false, false);

  static final BuildOrder SEND_ALL = new BuildOrder(FileChanges.NONE, true, true);

  boolean isSaveOfKernels() {
    return !lookAtAll
        && !changes.addsOrRemoves()
        && !changes.isEmpty()
        && changes.files().stream().allMatch(ProjectFiles::isKernelFile);
  }

  BuildOrder and(BuildOrder other) {
    return new BuildOrder(
        changes.and(other.changes), lookAtAll || other.lookAtAll, sendAll || other.sendAll);
  }
}

package dev.kiln.workspace.builder;

import dev.kiln.workspace.FileChanges;

/**
 * What a project's build is asked to do.
 *
 * @param allStale whether every program must be checked again, whatever changed
 * @param sendAll whether every program goes to the drivers, and not only those being worked on
 */
record BuildOrder(FileChanges changes, boolean allStale, boolean sendAll) {
  /** Looks for open programs that have not been sent. */
  static final BuildOrder LOOK = new BuildOrder(FileChanges.NONE, false, false);

  static final BuildOrder SEND_ALL = new BuildOrder(FileChanges.NONE, false, true);

  BuildOrder and(BuildOrder other) {
    return new BuildOrder(
        changes.and(other.changes), allStale || other.allStale, sendAll || other.sendAll);
  }
}

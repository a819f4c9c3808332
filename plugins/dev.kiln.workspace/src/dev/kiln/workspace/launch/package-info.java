/**
 * Launching kernels. A configuration holds a run's text or points at a run file; a process hands
 * that run to {@code dev.kiln.run} and tells a listener what came of it.
 */
package dev.kiln.workspace.launch;

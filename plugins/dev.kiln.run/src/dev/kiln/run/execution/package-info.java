/** Hands a lowered run to a worker, and judges what comes back. */
package dev.kiln.run.execution;

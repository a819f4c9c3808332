/**
 * Searches a run's params or local sizes for the fastest values that still give the right result.
 */
package dev.kiln.run.tune;

/** A run as a worker executes it: plain bytes, sizes and launches, with no types or expressions. */
package dev.kiln.device.plan;

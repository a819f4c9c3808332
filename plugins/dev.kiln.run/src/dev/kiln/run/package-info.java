/** Lowers a run to a plan, executes it and judges the results. */
package dev.kiln.run;

/** Hazards between work-items; start at {@link dev.kiln.lang.checks.parallel.WorkItemAnalysis}. */
package dev.kiln.lang.checks.parallel;

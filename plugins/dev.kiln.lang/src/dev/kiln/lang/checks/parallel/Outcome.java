package dev.kiln.lang.checks.parallel;

import dev.kiln.lang.tree.Finding;
import java.util.List;

/** What the analysis of one function's work-items found, given its callees' summaries. */
public record Outcome(List<Summary> calleeSummaries, Summary summary, List<Finding> findings) {}

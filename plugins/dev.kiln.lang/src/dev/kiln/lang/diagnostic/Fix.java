package dev.kiln.lang.diagnostic;

import dev.kiln.lang.source.TextEdit;
import java.util.List;

/** A remedy: edits that do not overlap, perhaps in several files. */
public record Fix(String title, List<TextEdit> edits) {}

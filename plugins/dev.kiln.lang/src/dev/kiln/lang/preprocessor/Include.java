package dev.kiln.lang.preprocessor;

import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * An {@code #include} that was carried out.
 *
 * @param name the file's name, after macro expansion and without its quotes
 * @param span what follows the word {@code include}
 * @param file null if it is missing or ignored
 */
public record Include(String name, Span span, @Nullable SourceFile file) {}

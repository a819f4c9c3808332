/** The C preprocessor, which works in reusable chunks. Start at {@link Preprocessor}. */
package dev.kiln.lang.preprocessor;

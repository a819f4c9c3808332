/** Hovers, folds, occurrences and parameter names. */
package dev.kiln.ui.editor.reading;

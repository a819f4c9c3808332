/** Squiggles and quick fixes. */
package dev.kiln.ui.editor.problems;

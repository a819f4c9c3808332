/** Completion and parameter hints. */
package dev.kiln.ui.editor.completion;

/** Edits that span a file or several: formatting, renaming, and their undo. */
package dev.kiln.ui.editor.changes;

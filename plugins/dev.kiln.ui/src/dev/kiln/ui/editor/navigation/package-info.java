/** Declarations, references and symbols. */
package dev.kiln.ui.editor.navigation;

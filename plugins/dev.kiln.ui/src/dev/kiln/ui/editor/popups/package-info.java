/** The lists and hovers that the editor's features share. */
package dev.kiln.ui.editor.popups;

/** Colouring of the text on the screen. */
package dev.kiln.ui.editor.colour;

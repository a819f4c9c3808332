/** Brackets and indentation, from raw tokens alone. */
package dev.kiln.ui.editor.typing;

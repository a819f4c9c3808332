/** Indentation and spacing, from the tokens alone. */
package dev.kiln.assist.format;

/** Editing services, written once for Eclipse and the language server. */
package dev.kiln.assist;

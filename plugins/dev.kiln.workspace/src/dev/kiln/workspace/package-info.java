/** Kiln in the Eclipse workspace, without a user interface. */
package dev.kiln.workspace;

/** Renaming across files, checked by analysing the result. */
package dev.kiln.assist.rename;

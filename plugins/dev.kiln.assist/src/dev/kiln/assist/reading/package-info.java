/** Aids to reading a file: outline, colours, folding, task tags and hints. */
package dev.kiln.assist.reading;

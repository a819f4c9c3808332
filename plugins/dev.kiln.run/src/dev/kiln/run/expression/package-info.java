/** Turns the typed tree of a run file's expression into functions of the element index. */
package dev.kiln.run.expression;

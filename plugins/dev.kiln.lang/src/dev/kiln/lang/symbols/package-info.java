/** What names stand for, and the scope of a whole program. */
package dev.kiln.lang.symbols;

/** Text to preprocessing tokens, for the preprocessor and for colouring and formatting. */
package dev.kiln.lang.lexer;

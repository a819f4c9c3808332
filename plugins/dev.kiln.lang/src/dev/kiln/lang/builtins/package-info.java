/** The functions, types and enumerators that need no declaration, and overload resolution. */
package dev.kiln.lang.builtins;

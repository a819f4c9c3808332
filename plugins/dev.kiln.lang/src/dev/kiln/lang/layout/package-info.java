/** The fields and holes of structs, and the host's side of them. */
package dev.kiln.lang.layout;

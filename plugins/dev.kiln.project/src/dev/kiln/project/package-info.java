/** kiln.toml, the programs that it describes, and run files. */
package dev.kiln.project;

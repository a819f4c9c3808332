/** What a {@code *.run.toml} file says, read with its positions and written back. */
package dev.kiln.project.runfile;

/** Reading TOML with a diagnostic for each mistake, and editing it with its comments kept. */
package dev.kiln.project.toml;

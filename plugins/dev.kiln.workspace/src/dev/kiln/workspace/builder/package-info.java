/** Keeps a project's markers true to its saved files, in the background. */
package dev.kiln.workspace.builder;

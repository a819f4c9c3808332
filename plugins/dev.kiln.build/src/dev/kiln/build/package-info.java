/** Builds a program on devices and turns their logs into diagnostics. */
package dev.kiln.build;

/** Warnings and notes. {@link dev.kiln.lang.checks.Checker} runs them all. */
package dev.kiln.lang.checks;

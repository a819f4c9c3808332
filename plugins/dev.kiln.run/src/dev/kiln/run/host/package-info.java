/**
 * Turns a run into a host program. Classes named {@code ...Code} decide what the program does, once
 * for all languages; an {@link dev.kiln.run.host.Arithmetic} and a {@link
 * dev.kiln.run.host.Statements} spell it in one; and a template holds each language's helper
 * functions.
 */
package dev.kiln.run.host;

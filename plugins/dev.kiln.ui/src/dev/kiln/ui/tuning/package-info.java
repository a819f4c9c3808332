/** The Tuning view. */
package dev.kiln.ui.tuning;

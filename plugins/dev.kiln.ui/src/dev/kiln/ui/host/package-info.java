/** Exporting a run as a host program. */
package dev.kiln.ui.host;

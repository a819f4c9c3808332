/** The editor of run files. */
package dev.kiln.ui.runfile;

/** The editor's preferences and their pages. */
package dev.kiln.ui.preferences;

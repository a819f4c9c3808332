/** The Outline view's page. */
package dev.kiln.ui.editor.outline;

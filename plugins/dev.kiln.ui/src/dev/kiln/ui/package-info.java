/** The editor, views, wizards and pages. */
package dev.kiln.ui;

/** The Layout view. */
package dev.kiln.ui.layout;

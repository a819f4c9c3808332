/** The OpenCL editor, and the live check that feeds it. */
package dev.kiln.ui.editor;

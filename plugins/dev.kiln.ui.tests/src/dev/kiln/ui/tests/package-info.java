/** Tests that run in a real workbench. */
package dev.kiln.ui.tests;

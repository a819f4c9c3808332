/** New projects, kernels and examples. */
package dev.kiln.ui.wizards;

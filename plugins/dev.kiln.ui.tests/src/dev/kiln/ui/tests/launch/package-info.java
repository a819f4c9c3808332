/** Launching, the Results view and tuning. */
package dev.kiln.ui.tests.launch;

/** The ways to start a launch, and the link from a launch to the view that shows it. */
package dev.kiln.ui.launch;

/**
 * Widgets that draw bulk numbers. Each reads and reduces its data in a job, to no more than the
 * screen can show, and paints only that.
 */
package dev.kiln.ui.plot;

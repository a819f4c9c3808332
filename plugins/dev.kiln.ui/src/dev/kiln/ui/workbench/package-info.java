/** Kiln's place in the workbench: content type, perspective, tasks and start-up. */
package dev.kiln.ui.workbench;

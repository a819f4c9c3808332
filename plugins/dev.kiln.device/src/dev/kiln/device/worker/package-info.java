/** The worker process: the only code that calls OpenCL. */
package dev.kiln.device.worker;

/** The worker process that talks to OpenCL drivers, and its client. */
package dev.kiln.device;

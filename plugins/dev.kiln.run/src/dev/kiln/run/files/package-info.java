/** Reads and writes arrays as .npy, CSV, raw, PNG and JPEG files. */
package dev.kiln.run.files;

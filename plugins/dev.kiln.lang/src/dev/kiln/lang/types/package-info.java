/** The types of OpenCL C, and their sizes and alignments. */
package dev.kiln.lang.types;

/** Typed arrays of elements as a device lays them out, and what can be learnt from them. */
package dev.kiln.run.data;

/** Describing what is under the pointer. */
package dev.kiln.assist.hover;

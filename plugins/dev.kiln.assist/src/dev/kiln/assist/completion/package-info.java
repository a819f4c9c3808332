/** Proposals and parameter hints, worked out from the text before the caret. */
package dev.kiln.assist.completion;

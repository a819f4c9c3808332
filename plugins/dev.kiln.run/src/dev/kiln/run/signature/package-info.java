/** What a kernel takes, and a run that fits it. */
package dev.kiln.run.signature;

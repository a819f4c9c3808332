/** Reads every driver's build log, and finds the real place of each message. */
package dev.kiln.build.log;

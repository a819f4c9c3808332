/** The checks that need no more than one declaration. */
package dev.kiln.lang.checks.mistakes;

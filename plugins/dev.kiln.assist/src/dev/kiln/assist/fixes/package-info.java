/** Quick fixes that need more than the front end knows. */
package dev.kiln.assist.fixes;

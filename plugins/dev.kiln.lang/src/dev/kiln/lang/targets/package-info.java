/** What a program is checked against: versions, features, extensions and predefined macros. */
package dev.kiln.lang.targets;

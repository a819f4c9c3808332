/** The fast way of running the Xtext grammar, and recovery from errors. Start at {@link Parser}. */
package dev.kiln.lang.parser;

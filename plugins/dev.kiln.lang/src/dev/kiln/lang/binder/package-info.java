/** Turns syntax trees into typed trees, and finds the errors of names and types. */
package dev.kiln.lang.binder;

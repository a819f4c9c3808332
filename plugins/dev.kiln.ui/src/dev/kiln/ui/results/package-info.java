/** The Results view: a list of what a launch gave, and a page for each kind of entry. */
package dev.kiln.ui.results;

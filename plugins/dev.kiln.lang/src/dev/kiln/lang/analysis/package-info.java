/** Joins the stages, reuses their results, and keeps one mistake to one error. */
package dev.kiln.lang.analysis;

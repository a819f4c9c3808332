/** What the services share: what a name in the text stands for, and where it is declared. */
package dev.kiln.assist.names;

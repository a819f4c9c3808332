/** The typed tree, which never changes, and findings in terms of its tokens. */
package dev.kiln.lang.tree;

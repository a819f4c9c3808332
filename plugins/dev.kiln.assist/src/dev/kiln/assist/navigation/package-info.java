/** Going to a declaration, and finding uses. */
package dev.kiln.assist.navigation;

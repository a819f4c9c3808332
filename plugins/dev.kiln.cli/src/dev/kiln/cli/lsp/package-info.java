/** The language server: it only translates between the protocol and {@code dev.kiln.assist}. */
package dev.kiln.cli.lsp;

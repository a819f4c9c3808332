package dev.kiln.lang.lexer;

/**
 * A token or comment as it stands in the text.
 *
 * @param text without line splices, and with the usual spelling of a digraph or trigraph
 * @param firstOnLine whether only white space and comments precede it on its logical line
 * @param inDirective whether its logical line starts with {@code #}
 */
public record RawToken(
    TokenKind kind, String text, int start, int end, boolean firstOnLine, boolean inDirective) {}

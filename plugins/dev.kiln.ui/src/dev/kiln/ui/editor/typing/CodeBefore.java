package dev.kiln.ui.editor.typing;

import dev.kiln.lang.lexer.RawToken;
import java.util.List;
import java.util.Set;
import org.eclipse.jface.text.IDocument;

/**
 * The tokens just before an offset, less comments and directives, and the indentation they imply.
 */
final class CodeBefore {
  private static final int REACH = 1 << 13;
  private static final Set<String> CONDITIONS = Set.of("if", "for", "while", "switch");

  private final IDocument document;
  private final List<RawToken> code;

  CodeBefore(DocumentTokens tokens, int offset) {
    this.document = tokens.document();
    this.code = codeOnly(tokens.between(offset - REACH, offset));
  }

  static List<RawToken> codeOnly(List<RawToken> tokens) {
    return tokens.stream()
        .filter(token -> !token.kind().isComment() && !token.inDirective())
        .toList();
  }

  boolean endsWith(String text) {
    return textAt(last()).equals(text);
  }

  /**
   * Whether the code ends with what governs one statement, such as {@code if (x)} or {@code else}.
   */
  boolean endsWithHead() {
    return headStart(last()) >= 0;
  }

  /** The indentation of a brace that would open a block here, and so of the one that closes it. */
  String braceIndent() {
    int head = headStart(last());
    if (head >= 0) {
      return indentOf(head);
    }
    return endsWith(";") || endsWith("}") || endsWith("{")
        ? nextLineIndent()
        : indentOf(lineStart(last()));
  }

  String nextLineIndent() {
    int last = last();
    int parenthesis = openParenthesis();
    if (parenthesis >= 0) {
      return parenthesis == last
          ? indentOf(last) + IndentUnit.of(document)
          : alignedWith(parenthesis + 1);
    }
    if (endsWithHead()) {
      return indentOf(headStart(last)) + IndentUnit.of(document);
    }
    if (endsWith("{") || (endsWith(":") && isLabel(lineStart(last)))) {
      return indentOf(lineStart(last)) + IndentUnit.of(document);
    }
    return indentOf(endsWith(";") ? statementStart(last) : lineStart(last));
  }

  private int last() {
    return code.size() - 1;
  }

  private String textAt(int index) {
    return index < 0 ? "" : code.get(index).text();
  }

  private String indentOf(int index) {
    return index < 0 ? "" : Lines.indentAt(document, code.get(index).start());
  }

  private String alignedWith(int index) {
    int start = code.get(index).start();
    return Lines.text(document, Lines.startAt(document, start), start).replaceAll("[^\t]", " ");
  }

  private boolean isLabel(int index) {
    return textAt(index).equals("case") || textAt(index).equals("default");
  }

  private int headStart(int end) {
    if (textAt(end).equals("else") || textAt(end).equals("do")) {
      return end;
    }
    int keyword = textAt(end).equals(")") ? opener(end) - 1 : -1;
    return CONDITIONS.contains(textAt(keyword)) ? keyword : -1;
  }

  /** The first token on the line, where lines that parentheses hold together count as one. */
  private int lineStart(int from) {
    int index = from < 0 ? from : opener(from);
    while (index > 0 && !code.get(index).firstOnLine()) {
      index = opener(index - 1);
    }
    return index;
  }

  /** The first token of the statement that ends at a semicolon, with the heads that govern it. */
  private int statementStart(int semicolon) {
    int index = lineStart(semicolon);
    while (index > 0 && !Set.of(";", "{", "}", ":").contains(textAt(index - 1))) {
      index = lineStart(index - 1);
    }
    return index;
  }

  /** The opening parenthesis of a closing one; any other token stands for itself. */
  private int opener(int from) {
    int depth = 0;
    int index = from;
    for (; index > 0; index--) {
      depth += textAt(index).equals(")") ? 1 : textAt(index).equals("(") ? -1 : 0;
      if (depth <= 0) {
        break;
      }
    }
    return index;
  }

  private int openParenthesis() {
    for (int index = last(); index >= 0; index = opener(index) - 1) {
      if (textAt(index).equals("(")) {
        return index;
      }
      if (textAt(index).equals("{") || textAt(index).equals("}")) {
        break;
      }
    }
    return -1;
  }
}

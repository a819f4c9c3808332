package dev.kiln.ui.editor.typing;

import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.ui.preferences.EditorPreferences;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;

/**
 * Indents a new line, a typed brace and a tab as the code above suggests, and ends what was opened.
 */
public final class AutoIndent implements IAutoEditStrategy {
  private static final int LOOK_AHEAD = 1 << 12;

  private final Supplier<DocumentTokens> tokens;

  public AutoIndent(Supplier<DocumentTokens> tokens) {
    this.tokens = tokens;
  }

  @Override
  public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
    if (command.length != 0 || command.text == null) {
      return;
    }
    int lineStart = Lines.startAt(document, command.offset);
    if (List.of(document.getLegalLineDelimiters()).contains(command.text)) {
      breakLine(document, command);
    } else if (Set.of("\t", "{", "}").contains(command.text)
        && Lines.text(document, lineStart, command.offset).isBlank()) {
      indentTyped(document, command, lineStart);
    }
  }

  private void indentTyped(IDocument document, DocumentCommand command, int lineStart) {
    if (command.text.equals("\t")) {
      command.text = IndentUnit.of(document);
      return;
    }
    if (tokens.get().proseAt(command.offset).isPresent()) {
      return;
    }
    String indent = null;
    if (command.text.equals("}")) {
      int opening = BracketMatcher.partnerOf(tokens.get(), '}', command.offset);
      indent = opening < 0 ? null : indentOfBrace(document, opening);
    } else if (new CodeBefore(tokens.get(), command.offset).endsWithHead()) {
      indent = new CodeBefore(tokens.get(), command.offset).braceIndent();
    }
    if (indent != null) {
      command.length = command.offset - lineStart;
      command.offset = lineStart;
      command.text = indent + command.text;
    }
  }

  private String indentOfBrace(IDocument document, int opening) {
    return Lines.text(document, Lines.startAt(document, opening), opening).isBlank()
        ? Lines.indentAt(document, opening)
        : new CodeBefore(tokens.get(), opening).braceIndent();
  }

  private void breakLine(IDocument document, DocumentCommand command) {
    int offset = command.offset;
    String before = Lines.text(document, Lines.startAt(document, offset), offset);
    String after = Lines.text(document, offset, Lines.endAt(document, offset));
    Optional<RawToken> comment =
        tokens.get().proseAt(offset).filter(token -> token.kind() == TokenKind.BLOCK_COMMENT);
    if (comment.isPresent()) {
      continueComment(document, command, comment.get());
      return;
    }
    if (before.isBlank() || before.endsWith("\\")) {
      command.text += before.isBlank() ? before : Lines.indentAt(document, offset);
      return;
    }
    String lineBreak = command.text;
    CodeBefore code = new CodeBefore(tokens.get(), offset);
    boolean opensBlock = code.endsWith("{") && before.stripTrailing().endsWith("{");
    command.length = after.length() - after.stripLeading().length();
    command.text += code.nextLineIndent();
    if (opensBlock) {
      String outer = indentOfBrace(document, offset - before.length() + before.lastIndexOf('{'));
      if (after.strip().startsWith("}")) {
        addAfterCaret(command, lineBreak + outer);
      } else if (after.isBlank() && closes() && !isClosed(document, offset, outer)) {
        addAfterCaret(command, lineBreak + outer + "}");
      }
    }
  }

  /**
   * Judged by the next line's indentation, since half-typed code has no reliable count of braces.
   */
  private boolean isClosed(IDocument document, int offset, String outer) {
    return CodeBefore.codeOnly(tokens.get().between(offset + 1, offset + LOOK_AHEAD)).stream()
        .filter(token -> token.start() >= offset)
        .findFirst()
        .filter(
            next -> {
              int deeper = Lines.indentAt(document, next.start()).length() - outer.length();
              return deeper > 0 || (deeper == 0 && Set.of("}", "case").contains(next.text()));
            })
        .isPresent();
  }

  private static void continueComment(
      IDocument document, DocumentCommand command, RawToken comment) {
    int offset = command.offset;
    String lineBreak = command.text;
    String indent = Lines.indentAt(document, offset);
    if (comment.start() < Lines.startAt(document, offset)) {
      command.text += indent + (Lines.textAt(document, offset).strip().startsWith("*") ? "* " : "");
      return;
    }
    command.text += indent + " * ";
    String rest = Lines.text(document, offset, Math.min(document.getLength(), offset + LOOK_AHEAD));
    int end = rest.indexOf("*/");
    boolean unclosed = end < 0 ? rest.length() < LOOK_AHEAD : rest.lastIndexOf("/*", end) >= 0;
    if (unclosed && closes() && offset == Lines.endAt(document, offset)) {
      addAfterCaret(command, lineBreak + indent + " */");
    }
  }

  private static boolean closes() {
    return EditorPreferences.isOn(EditorPreferences.CLOSE_BRACKETS);
  }

  private static void addAfterCaret(DocumentCommand command, String text) {
    command.caretOffset = command.offset + command.text.length();
    command.shiftsCaret = false;
    command.text += text;
  }
}

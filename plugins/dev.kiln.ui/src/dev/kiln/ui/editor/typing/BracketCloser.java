package dev.kiln.ui.editor.typing;

import dev.kiln.ui.preferences.EditorPreferences;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.function.Supplier;
import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;

/**
 * Adds the closing bracket or quote, steps over it when it is typed, and deletes it with its mate.
 */
public final class BracketCloser implements IAutoEditStrategy {
  private static final Map<String, String> CLOSERS =
      Map.of("(", ")", "[", "]", "\"", "\"", "'", "'");

  private final Supplier<DocumentTokens> tokens;

  /** The closers added so far, by their distance from the end, which typing before them keeps. */
  private final Deque<Integer> added = new ArrayDeque<>();

  public BracketCloser(Supplier<DocumentTokens> tokens) {
    this.tokens = tokens;
  }

  @Override
  public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
    int end = command.offset + command.length;
    int fromEnd = document.getLength() - end;
    added.removeIf(closer -> closer > fromEnd);
    if (command.text == null || !EditorPreferences.isOn(EditorPreferences.CLOSE_BRACKETS)) {
      return;
    }
    String next = Lines.text(document, end, Math.min(end + 1, document.getLength()));
    boolean beforeAdded = !added.isEmpty() && added.peek() == fromEnd;
    if (command.length == 1 && command.text.isEmpty()) {
      if (beforeAdded && next.equals(CLOSERS.get(Lines.text(document, command.offset, end)))) {
        added.pop();
        command.length++;
      }
    } else if (command.length == 0
        && beforeAdded
        && command.text.equals(next)
        && CLOSERS.containsValue(next)
        && !isEscaped(document, end)) {
      added.pop();
      command.length = 1;
    } else if (command.length == 0 && CLOSERS.containsKey(command.text) && mayClose(next, end)) {
      added.push(fromEnd + 1);
      command.text += CLOSERS.get(command.text);
      command.caretOffset = command.offset + 1;
      command.shiftsCaret = false;
    }
  }

  /** For a closer that completion inserted. */
  public void treatAsAdded(IDocument document, int offset) {
    added.push(document.getLength() - offset);
  }

  private boolean mayClose(String next, int offset) {
    return (next.isBlank() || ")]};,".contains(next)) && tokens.get().proseAt(offset).isEmpty();
  }

  private static boolean isEscaped(IDocument document, int offset) {
    String before = Lines.text(document, Lines.startAt(document, offset), offset);
    return before.replace("\\\\", "").endsWith("\\");
  }
}

package dev.kiln.assist.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Follows brackets and statements token by token, to say where lines start and how far in. */
final class Nesting {
  private static final Set<String> CONTROLS = Set.of("if", "for", "while", "switch", "do", "else");
  private static final Set<String> CASES = Set.of("case", "default");
  private static final Set<String> CLOSERS = Set.of(")", "]", "}");
  private static final Set<String> RECORDS = Set.of("struct", "union");
  private static final int MOST_FRAMES_COPIED = 256;

  private final int unit;
  private final List<Frame> frames = new ArrayList<>();
  private boolean endedBlock;
  private boolean isOnCaseLine;

  Nesting(int unit) {
    this.unit = unit;
    frames.add(new Frame(Frame.Kind.FILE, 0, 0, false));
  }

  Nesting copy() {
    Nesting copy = new Nesting(unit);
    copy.frames.clear();
    frames.stream().limit(MOST_FRAMES_COPIED).map(Frame::copy).forEach(copy.frames::add);
    return copy;
  }

  Frame frame() {
    return frames.get(frames.size() - 1);
  }

  /** Whether these are parameters or fields, where {@code a * b} declares a pointer. */
  boolean isAmongDeclarations() {
    Frame holder = frame().kind == Frame.Kind.PARENTHESES ? frames.get(frames.size() - 2) : frame();
    return (holder.kind == Frame.Kind.FILE || holder.kind == Frame.Kind.MEMBERS)
        && !holder.hasAssignment;
  }

  /** The indentation of a line that starts with this token, or with a comment before it. */
  int indentOf(Code code, int index, boolean forComment) {
    Frame frame = frame();
    String text = code.text(index);
    if (CLOSERS.contains(text) && !forComment) {
      return frame.outerIndent;
    } else if (!frame.holdsStatements()) {
      return frame.innerIndent;
    } else if (!frame.atStatementStart && !followsMacroStatement(code, index)) {
      if (frame.hasAssignment && frame.valueColumn > 0) {
        return frame.valueColumn;
      }
      boolean isDeclarationHead = frame.kind == Frame.Kind.FILE && !frame.hasAssignment;
      return frame.statementIndent + (isDeclarationHead || text.equals("{") ? 0 : unit);
    }
    Frame.Control control = frame.controls;
    if (control != null) {
      return control.indent() + (text.equals("{") || continuesControl(control, text) ? 0 : unit);
    }
    boolean isCaseBlock = text.equals("{") && code.is(index - 1, ":");
    boolean isInCase = frame.isUnderCase && !CASES.contains(text) && !isCaseBlock;
    return frame.innerIndent + (isInCase ? unit : 0);
  }

  /** Whether a token that shares a line with the one before it needs its own. */
  boolean breaksBefore(Code code, int index) {
    Frame frame = frame();
    String text = code.text(index);
    if (frame.isCompact || text.equals("#") || text.equals(";")) {
      return false;
    } else if (text.equals("}") || code.is(index - 1, "{")) {
      return frame.kind != Frame.Kind.FILE;
    } else if (endedBlock) {
      return code.isWord(index)
          && (frame.controls == null || !continuesControl(frame.controls, text));
    }
    return code.is(index - 1, ";") && (CASES.contains(text) || !isOnCaseLine);
  }

  /** Moves past a token, which ends at {@code column} of a line indented by {@code lineIndent}. */
  void accept(Code code, int index, int lineIndent, int column, boolean startsLine) {
    Frame frame = frame();
    String text = code.text(index);
    endedBlock = false;
    isOnCaseLine = startsLine ? CASES.contains(text) : isOnCaseLine;
    if (CLOSERS.contains(text)) {
      close(code, index);
      return;
    }
    if (frame.holdsStatements()
        && (frame.atStatementStart || (startsLine && followsMacroStatement(code, index)))) {
      startStatement(frame, text, lineIndent);
    }
    switch (text) {
      case "(", "[" -> {
        int inner = code.endsLine(index) ? lineIndent + 2 * unit : column;
        frames.add(new Frame(Frame.Kind.PARENTHESES, lineIndent, inner, true));
      }
      case "{" -> openBrace(code, index, lineIndent, column);
      case ";" -> endStatement(code.text(index + 1));
      case "=" -> {
        frame.hasAssignment = true;
        frame.valueColumn = code.endsLine(index) ? 0 : column + 1;
      }
      case "," -> frame.valueColumn = 0;
      case "?" -> frame.openConditionals++;
      case ":" -> acceptColon(code, index);
      default -> {}
    }
  }

  private void startStatement(Frame frame, String text, int lineIndent) {
    Frame.Control control = frame.controls;
    boolean continues = control != null && continuesControl(control, text);
    if (control != null && continues) {
      frame.controls = control.outer();
    }
    // A brace after a condition of several lines belongs with the condition's first.
    frame.statementIndent = control != null && text.equals("{") ? control.indent() : lineIndent;
    frame.statementKeyword = continues && text.equals("while") ? "" : text;
    frame.atStatementStart = text.equals("else") || text.equals("do");
    frame.hasAssignment = false;
    frame.openConditionals = 0;
    if (CONTROLS.contains(frame.statementKeyword)) {
      frame.controls = new Frame.Control(text, lineIndent, frame.controls);
    }
  }

  private void acceptColon(Code code, int index) {
    Frame frame = frame();
    if (frame.openConditionals > 0) {
      frame.openConditionals--;
    } else if (frame.kind == Frame.Kind.BLOCK) {
      frame.isUnderCase |= CASES.contains(frame.statementKeyword);
      frame.atStatementStart =
          CASES.contains(frame.statementKeyword) || code.is(index - 1, frame.statementKeyword);
    }
  }

  private void openBrace(Code code, int index, int lineIndent, int column) {
    Frame frame = frame();
    boolean isEnum = code.is(index - 1, "enum") || code.is(index - 2, "enum");
    if (isEnum
        || frame.kind == Frame.Kind.LIST
        || code.is(index - 1, "=")
        || code.endsCast(index - 1)) {
      int inner = code.endsLine(index) ? lineIndent + unit : column + code.gapAfter(index);
      frames.add(new Frame(Frame.Kind.LIST, lineIndent, inner, true));
      return;
    }
    boolean isRecord =
        RECORDS.contains(code.text(index - 1))
            || RECORDS.contains(code.text(index - 2))
            || frame.statementKeyword.equals("typedef");
    int outer = frame.holdsStatements() ? frame.statementIndent : lineIndent;
    Frame.Kind kind = isRecord ? Frame.Kind.MEMBERS : Frame.Kind.BLOCK;
    frames.add(
        new Frame(kind, outer, outer + unit, frame.isCompact || code.opensCompactBlock(index)));
  }

  private void close(Code code, int index) {
    boolean isBrace = code.is(index, "}");
    // A brace also closes parentheses that were left open, so that one slip stays local.
    while (isBrace && frame().kind == Frame.Kind.PARENTHESES) {
      frames.remove(frames.size() - 1);
    }
    if (frames.size() == 1 || (!isBrace && frame().kind != Frame.Kind.PARENTHESES)) {
      return;
    }
    Frame closed = frames.remove(frames.size() - 1);
    Frame frame = frame();
    if (closed.kind == Frame.Kind.BLOCK && frame.holdsStatements() && !frame.hasAssignment) {
      endStatement(code.text(index + 1));
      endedBlock = true;
    } else if (code.is(index, ")") && CONTROLS.contains(frame.statementKeyword)) {
      frame.atStatementStart = true;
    }
  }

  /** Ends the controls that the statement was the body of, up to one that the next word resumes. */
  private void endStatement(String next) {
    Frame frame = frame();
    frame.atStatementStart = true;
    frame.hasAssignment = false;
    while (frame.controls != null) {
      Frame.Control control = frame.controls;
      if (control.keyword().equals(next.equals("else") ? "if" : next.equals("while") ? "do" : "")) {
        frame.controls = new Frame.Control("before " + next, control.indent(), control.outer());
        return;
      }
      frame.controls = control.outer();
    }
  }

  private static boolean continuesControl(Frame.Control control, String text) {
    return control.keyword().equals("before " + text);
  }

  /** A macro can be a whole statement with no semicolon after it. */
  private boolean followsMacroStatement(Code code, int index) {
    int name = code.is(index - 1, ")") ? code.openerOf(index - 1) - 1 : index - 1;
    return code.isWord(index)
        && code.isWord(name)
        && !code.isTypeWord(name)
        && !code.is(name, "return")
        && code.is(name, frame().statementKeyword)
        && !frame().hasAssignment;
  }
}

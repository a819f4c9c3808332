package dev.kiln.lang.preprocessor;

import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.source.InputLimits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Obeys {@code #if} and its kin. Text that is left out is skipped within the same chunk, so between
 * chunks every open conditional is in a branch that was taken.
 */
final class Conditionals {
  private static final String UNBALANCED = "unbalanced-conditional";
  private static final Set<String> OPENERS = Set.of("if", "ifdef", "ifndef");
  private static final Set<String> BRANCHES = Set.of("elif", "elifdef", "elifndef", "else");

  private final Recorder recorder;
  private final Input input;

  Conditionals(Recorder recorder) {
    this.recorder = recorder;
    this.input = recorder.state.input();
  }

  void open(Token word) {
    if (input.conditions.length() >= InputLimits.PREPROCESSOR_NESTING) {
      String what = "conditionals are nested too deeply";
      throw Refusal.ofLimit(what, InputLimits.PREPROCESSOR_NESTING, word);
    }
    input.conditions += "i";
    if (!holds(word)) {
      skip(false);
    }
  }

  /** Ends the branch that was taken. */
  void close(Token word) {
    if (input.conditions.isEmpty()) {
      throw new Refusal(UNBALANCED, "#" + word.text + " has no #if", word);
    }
    if (advance(word)) {
      skip(true);
    }
  }

  /** Blames the innermost conditional that the file leaves open. */
  static void reportUnclosed(Recorder recorder) {
    Lexer lexer = recorder.state.input().lexer;
    Deque<Token> open = new ArrayDeque<>();
    lexer.seek(0);
    while (lexer.next() != TokenKind.END) {
      if (lexer.isFirstOnLine() && lexer.isPunctuator("#")) {
        String word = wordOf(lexer);
        if (OPENERS.contains(word)) {
          open.push(recorder.token());
        } else if (word.equals("endif")) {
          open.poll();
        }
      }
    }
    Token word = open.peek();
    if (word != null) {
      recorder.spoil(Complaint.error(UNBALANCED, "#" + word.text + " has no #endif", word));
    }
  }

  /** Notes the start of another branch; false if the conditional ends instead. */
  private boolean advance(Token word) {
    String outer = input.conditions.substring(0, input.conditions.length() - 1);
    if (word.is("endif")) {
      input.conditions = outer;
      return false;
    }
    if (input.conditions.endsWith("e")) {
      recorder.report(Complaint.error(UNBALANCED, "#" + word.text + " comes after #else", word));
    } else if (word.is("else")) {
      input.conditions = outer + "e";
    }
    return true;
  }

  private void skip(boolean branchWasTaken) {
    boolean skipping = true;
    while (skipping) {
      recorder.restOfLine();
      Token word = skipBranch();
      skipping =
          word != null && advance(word) && (branchWasTaken || !(word.is("else") || holds(word)));
    }
  }

  /** Moves to the directive that ends this branch, and gives its word; null at the file's end. */
  private @Nullable Token skipBranch() {
    Lexer lexer = input.lexer;
    int start = input.offset() - recorder.base();
    int depth = 0;
    while (lexer.next() != TokenKind.END) {
      if (lexer.kind() == TokenKind.BLOCK_COMMENT) {
        recorder.checkComment(lexer);
      } else if (lexer.isFirstOnLine() && lexer.isPunctuator("#")) {
        int end = lexer.start() - recorder.base();
        String word = wordOf(lexer);
        if (depth == 0 && (word.equals("endif") || BRANCHES.contains(word))) {
          recorder.skipped.add(new Chunk.Skipped(recorder.region(), start, end));
          return recorder.token();
        }
        depth += OPENERS.contains(word) ? 1 : word.equals("endif") ? -1 : 0;
      }
    }
    int end = input.offset() - recorder.base();
    recorder.skipped.add(new Chunk.Skipped(recorder.region(), start, end));
    return null;
  }

  private static String wordOf(Lexer lexer) {
    TokenKind kind = lexer.nextOnLine();
    while (kind.isComment()) {
      kind = lexer.nextOnLine();
    }
    return kind == TokenKind.IDENTIFIER ? lexer.text() : "";
  }

  /** A condition that makes no sense is reported and taken as false. */
  private boolean holds(Token word) {
    try {
      if (word.text.endsWith("def")) {
        boolean defined = recorder.mentioned(Directives.macroName(recorder, word)) != null;
        return defined != word.text.endsWith("ndef");
      }
      return new Condition(recorder, word, recorder.restOfLine()).holds();
    } catch (Refusal refusal) {
      if (refusal.isFatal()) {
        throw refusal;
      }
      recorder.report(refusal.complaint);
      return false;
    }
  }
}

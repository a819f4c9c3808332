package dev.kiln.lang.preprocessor;

import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.TokenKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes one chunk: it lexes, obeys directives and expands macros until a declaration ends. */
final class ChunkReader implements Expander.Source {
  private final Recorder recorder;
  private final State state;
  private final Expander expander;
  private boolean atEndOfFile;

  ChunkReader(Recorder recorder) {
    this.recorder = recorder;
    this.state = recorder.state;
    this.expander = new Expander(recorder, this);
  }

  void read() {
    boolean goesOn = true;
    while (goesOn) {
      Token token = expander.next();
      if (token != null) {
        emit(token);
        goesOn = !recorder.output.isBetweenDeclarations() || expander.hasPendingTokens();
      } else {
        goesOn = atEndOfFile && leaveFile();
      }
    }
    // A backslash could yet turn into a splice that lengthens the last token.
    recorder.reusable &=
        (recorder.endsFile || state.inputs.peek() == recorder.origin)
            && !recorder.origin.file.text().startsWith("\\", recorder.origin.offset());
  }

  @Override
  public @Nullable Token next(boolean inArguments) {
    while (true) {
      Lexer lexer = state.input().lexer;
      TokenKind kind = lexer.next();
      if (kind == TokenKind.END) {
        atEndOfFile = true;
        return null;
      } else if (kind.isComment()) {
        recorder.checkComment(lexer);
      } else if (lexer.isFirstOnLine() && lexer.isPunctuator("#")) {
        new Directives(recorder, inArguments).obey();
        if (!inArguments && recorder.output.isBetweenDeclarations()) {
          return null;
        }
      } else {
        return recorder.token();
      }
    }
  }

  @Override
  public boolean nextOpensParenthesis() {
    Lexer lexer = state.input().lexer;
    int offset = lexer.end();
    TokenKind kind = lexer.next();
    while (kind.isComment()) {
      kind = lexer.next();
    }
    boolean opens = lexer.isPunctuator("(");
    lexer.seek(offset);
    return opens;
  }

  /** Whether a declaration that the file left unfinished goes on in what follows the file. */
  private boolean leaveFile() {
    atEndOfFile = false;
    Input input = state.input();
    if (!input.conditions.isEmpty()) {
      // The directive to blame may lie in any earlier chunk.
      recorder.reusable = false;
      Conditionals.reportUnclosed(recorder);
    }
    boolean unfinished = !recorder.output.isBetweenDeclarations();
    if (input == recorder.origin) {
      recorder.endsFile = true;
      recorder.reusable &= !unfinished;
    }
    state.inputs.pop();
    if (unfinished && !state.inputs.isEmpty()) {
      state.files.putIfAbsent(state.input().file.path(), state.input().file);
      return true;
    }
    return false;
  }

  private void emit(Token token) {
    LoopPragma pragma = recorder.loopPragma;
    if (pragma != null) {
      recorder.loopPragma = null;
      List<Token> hint = pragma.before(token, recorder);
      recorder.grow(hint.size(), token);
      hint.forEach(recorder.output::add);
    }
    recorder.grow(recorder.output.isBetweenDeclarations() ? Recorder.CHUNK_WEIGHT : 1, token);
    int index = recorder.output.tokens.size();
    if ((index & 0xFFF) == 0xFFF) {
      state.cancellation.throwIfCancelled();
    }
    recorder.output.add(token);
    expander.noteEmitted(index);
  }
}

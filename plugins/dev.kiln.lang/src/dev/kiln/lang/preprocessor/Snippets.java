package dev.kiln.lang.preprocessor;

import dev.kiln.lang.Program;
import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Sources;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.targets.Target;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Optional;

/** Preprocessing of a little text outside any program's run. */
public final class Snippets {
  private Snippets() {}

  /** The tokens of a file that uses no macros and no directives, as one declaration. */
  public static PlacedTokens tokensOf(SourceFile file) {
    Recorder recorder = recorderAt(file, 0, Target.generic());
    Lexer lexer = recorder.origin.lexer;
    while (lexer.next() != TokenKind.END) {
      if (!lexer.kind().isComment() || lexer.isUnterminated()) {
        recorder.output.tokens.add(recorder.token());
      }
    }
    if (recorder.output.tokens.isEmpty()) {
      recorder.output.tokens.add(recorder.token());
    }
    Chunk chunk = recorder.finish();
    PreprocessedProgram program = new PreprocessedProgram(recorder.state);
    return new PlacedTokens(program.place(chunk, file, 0), chunk.declarations().get(0));
  }

  /** What the use of a macro, with any arguments that follow its name, expands to. */
  static Optional<String> expand(Span name, List<MacroDefinition> macros, Target target) {
    Recorder recorder = recorderAt(name.file(), name.start(), target);
    macros.forEach(each -> recorder.state.define(each.macro().name(), each.macro()));
    try {
      Expander expander = new Expander(recorder, new ChunkReader(recorder));
      return Optional.of(new TextLayout().ofTokens(expander.expandOneUse()));
    } catch (Refusal refusal) {
      return Optional.empty();
    }
  }

  private static Recorder recorderAt(SourceFile file, int offset, Target target) {
    Sources none =
        path -> {
          throw new NoSuchFileException(path.toString());
        };
    State state = new State(Program.of(file.path()), target, none, Cancellation.NEVER);
    state.enter(file, -1);
    state.input().lexer.seek(offset);
    return new Recorder(state);
  }
}

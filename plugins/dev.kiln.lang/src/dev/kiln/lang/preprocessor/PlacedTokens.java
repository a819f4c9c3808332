package dev.kiln.lang.preprocessor;

import dev.kiln.lang.diagnostic.Note;
import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.tree.DeclarationTokens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A top-level declaration's tokens where they stand in one version of a program. */
public final class PlacedTokens implements DeclarationTokens {
  private final PlacedChunk chunk;
  private final Tokens tokens;

  PlacedTokens(PlacedChunk chunk, Tokens tokens) {
    this.chunk = chunk;
    this.tokens = tokens;
  }

  /** The same tokens without their place. */
  public Tokens unplaced() {
    return tokens;
  }

  @Override
  public int size() {
    return tokens.size();
  }

  @Override
  public String text(int token) {
    return tokens.text(token);
  }

  @Override
  public Span span(int first, int last) {
    Chunk.Use firstUse = useAt(first);
    Chunk.Use lastUse = useAt(last);
    if (firstUse != null && firstUse == lastUse) {
      // Within one use of a macro, arguments may be in any order and among tokens of the body.
      Span inner = chunk.span(tokens.get(first), tokens.get(last));
      if (first == last || isBalanced(inner.text())) {
        return inner;
      }
    }
    return chunk.span(
        firstUse == null ? tokens.get(first) : firstUse.name(),
        lastUse == null ? tokens.get(last) : lastUse.last());
  }

  @Override
  public @Nullable Span editableSpan(int first, int last) {
    Chunk.Use firstUse = useAt(first);
    Chunk.Use lastUse = useAt(last);
    Token from = firstUse == null ? tokens.get(first) : firstUse.name();
    Token to = lastUse == null ? tokens.get(last) : lastUse.last();
    if (firstUse != null && firstUse == lastUse && isWrittenOut(first, last)) {
      from = tokens.get(first);
      to = tokens.get(last);
    } else if ((firstUse != null && firstUse.firstToken() != tokens.startInChunk() + first)
        || (lastUse != null && lastUse.lastToken() != tokens.startInChunk() + last)) {
      return null;
    }
    Span span = chunk.span(from, to);
    return from.region == to.region && span.path().isAbsolute() ? span : null;
  }

  @Override
  public List<Note> expansionNotes(int token) {
    return chunk.expansionNotes(tokens.get(token));
  }

  @Override
  public boolean isEnabled(String extension, int token) {
    return modeAt(token).extensions().contains(extension);
  }

  @Override
  public int packing(int token) {
    return modeAt(token).packing();
  }

  private Mode modeAt(int token) {
    Mode mode = chunk.chunk().premises().mode();
    for (Chunk.ModeChange change : chunk.chunk().modeChanges()) {
      mode = change.fromToken() <= tokens.startInChunk() + token ? change.mode() : mode;
    }
    return mode;
  }

  @Override
  public @Nullable Span spelledSpan(int token) {
    return tokens.get(token).has(Token.SYNTHETIC) ? null : chunk.spelling(tokens.get(token));
  }

  /** The file in which the declaration begins. */
  public SourceFile file() {
    return chunk.otherRegions().isEmpty()
        ? chunk.file()
        : chunk.fileOf(tokens.get(0).firstWritten().region);
  }

  /** The tokens that are written at an offset of a file, or end there. */
  public List<Integer> writtenAt(SourceFile file, int offset) {
    if (!chunk.mayTouch(file, offset, offset)) {
      return List.of();
    }
    List<Integer> found = new ArrayList<>();
    for (int i = 0; i < size(); i++) {
      Token token = tokens.get(i);
      int at = token.region == 0 ? offset - chunk.offset() : offset;
      if (token.start <= at
          && at <= token.end
          && token.isWritten()
          && chunk.fileOf(token.region) == file) {
        found.add(i);
      }
    }
    return found;
  }

  /** The tokens that came from the place in a macro's body which touches an offset of it. */
  public List<Integer> fromMacroAt(Macro macro, int offset) {
    List<Integer> found = new ArrayList<>();
    boolean usesMacro = Arrays.asList(chunk.chunk().premises().macros()).contains(macro);
    for (int i = 0; i < size() && (usesMacro || !chunk.chunk().definitions().isEmpty()); i++) {
      Token token = tokens.get(i);
      if (token.expansion != null
          && token.start <= offset
          && offset <= token.end
          && !token.has(Token.SYNTHETIC)
          && token.expansion.macro().equals(macro)) {
        found.add(i);
      }
    }
    return found;
  }

  /** The token that shows last in a file before an offset, or -1. */
  public int lastBefore(SourceFile file, int offset) {
    if (!chunk.mayTouch(file, 0, offset - 1)) {
      return -1;
    }
    int best = -1;
    int bestStart = -1;
    for (int i = 0; i < size(); i++) {
      Token token = tokens.get(i).firstWritten();
      int start = token.start + (token.region == 0 ? chunk.offset() : 0);
      if (start < offset && start >= bestStart && chunk.fileOf(token.region) == file) {
        best = i;
        bestStart = start;
      }
    }
    return best;
  }

  /** Whether the tokens stand side by side in a macro's argument. */
  private boolean isWrittenOut(int first, int last) {
    for (int i = first; i <= last; i++) {
      if (!tokens.get(i).isWritten()
          || (i > first && tokens.get(i).start < tokens.get(i - 1).end)) {
        return false;
      }
    }
    String text = chunk.span(tokens.get(first), tokens.get(last)).text();
    long count = Lexer.tokenize(text).stream().filter(token -> !token.kind().isComment()).count();
    return count == last - first + 1;
  }

  private static boolean isBalanced(String text) {
    int depth = 0;
    Lexer lexer = new Lexer(text);
    while (lexer.next() != TokenKind.END && depth >= 0) {
      depth += lexer.isPunctuator("(") ? 1 : lexer.isPunctuator(")") ? -1 : 0;
    }
    return depth == 0;
  }

  private Chunk.@Nullable Use useAt(int token) {
    int index = tokens.startInChunk() + token;
    List<Chunk.Use> uses = chunk.chunk().uses();
    int low = 0;
    int high = uses.size() - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      Chunk.Use use = uses.get(middle);
      if (index < use.firstToken()) {
        high = middle - 1;
      } else if (index > use.lastToken()) {
        low = middle + 1;
      } else {
        return use;
      }
    }
    return null;
  }
}

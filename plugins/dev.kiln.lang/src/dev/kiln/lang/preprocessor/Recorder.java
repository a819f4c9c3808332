package dev.kiln.lang.preprocessor;

import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.source.InputLimits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The state as a chunk that is being made sees it: each answer and each change is noted. */
final class Recorder {
  /** What a declaration or a directive costs in memory beyond its tokens, counted in tokens. */
  static final int CHUNK_WEIGHT = 12;

  private static final int EXPANSIONS_PER_TOKEN = 4;

  final State state;
  final Input origin;
  final int start;
  final Splitter output = new Splitter();
  final List<Chunk.Use> uses = new ArrayList<>();
  final List<Chunk.Skipped> skipped = new ArrayList<>();
  final List<Chunk.Inclusion> inclusions = new ArrayList<>();
  IncludeFinder.@Nullable Request trailingInclude;
  boolean marksFileOnce;
  boolean usesPlace;
  boolean endsFile;

  /** False once the chunk depends on something that its premises cannot say. */
  boolean reusable = true;

  /** A {@code #pragma unroll} that waits for its loop. */
  @Nullable LoopPragma loopPragma;

  private final Map<String, Optional<Macro>> known = new HashMap<>();
  private final List<String> readNames = new ArrayList<>();
  private final List<@Nullable Macro> readMacros = new ArrayList<>();
  private final List<Chunk.Definition> definitions = new ArrayList<>();
  private final List<Chunk.Reference> references = new ArrayList<>();
  private final List<Chunk.ModeChange> modeChanges = new ArrayList<>();
  private final List<Complaint> complaints = new ArrayList<>();
  private final List<Input> regions = new ArrayList<>();
  private final String conditionsBefore;
  private final Mode modeBefore;
  private final long workBefore;
  private final long fingerprintBefore;
  private final long tokensBefore;
  private long expansions;
  private long nextPause;
  private boolean spoiled;

  Recorder(State state) {
    this.state = state;
    this.origin = state.input();
    this.start = origin.offset();
    this.conditionsBefore = origin.conditions;
    this.modeBefore = state.mode;
    this.workBefore = state.work;
    this.tokensBefore = state.tokenCount;
    this.fingerprintBefore = state.fingerprint;
    regions.add(origin);
  }

  @Nullable Macro macro(String name) {
    Optional<Macro> answer = known.get(name);
    if (answer == null) {
      Macro macro = state.macros.get(name);
      answer = Optional.ofNullable(macro);
      known.put(name, answer);
      readNames.add(name);
      readMacros.add(macro);
    }
    return answer.orElse(null);
  }

  /** Like {@link #macro}, for a name that is tested or undefined rather than expanded. */
  @Nullable Macro mentioned(Token name) {
    Macro macro = macro(name.text);
    if (macro != null) {
      refer(name, macro);
    }
    return macro;
  }

  private void refer(Token name, Macro macro) {
    if (name.isWritten() && !macro.isDynamic()) {
      references.add(new Chunk.Reference(name, macro, definitions.size()));
    }
  }

  void define(Token name, @Nullable Macro macro) {
    known.put(name.text, Optional.ofNullable(macro));
    state.define(name.text, macro);
    definitions.add(new Chunk.Definition(name, macro));
  }

  void setMode(Mode mode) {
    state.mode = mode;
    modeChanges.add(new Chunk.ModeChange(output.tokens.size(), state.mode));
  }

  void report(Complaint complaint) {
    complaints.add(complaint);
    state.tokenCount += CHUNK_WEIGHT;
  }

  /** Reports an error that leaves the tokens around it making no sense. */
  void spoil(Complaint complaint) {
    spoiled = true;
    report(complaint);
  }

  /** Counts what will be kept in memory. */
  void grow(int tokens, Token at) {
    state.tokenCount += tokens;
    if (state.tokenCount > InputLimits.PROGRAM_TOKENS) {
      throw Refusal.ofLimit("the program has too many tokens", InputLimits.PROGRAM_TOKENS, at);
    }
  }

  /** Tokens keep the expansions that they came through, so these take memory too. */
  void noteExpansion(Token name, Macro macro) {
    refer(name, macro);
    if (++expansions % EXPANSIONS_PER_TOKEN == 0) {
      grow(1, name);
    }
  }

  void spend(int amount, Token at) {
    state.work += amount;
    if (state.work > InputLimits.EXPANSION_WORK) {
      throw Refusal.ofLimit("macros expand to too many tokens", InputLimits.EXPANSION_WORK, at);
    }
    if (state.work >= nextPause) {
      nextPause = state.work + 10_000;
      state.cancellation.throwIfCancelled();
    }
  }

  /** The lexer's present token in the file that is being read. */
  Token token() {
    Input input = state.input();
    String text = input.file.text();
    int before = input.lexer.start() - 1;
    // Preprocessed text has a space where an empty macro began the line.
    before -= input.lexer.isFirstOnLine() && text.startsWith(" ", before) ? 1 : 0;
    boolean atLeftMargin =
        input.lexer.isFirstOnLine() && (before < 0 || text.charAt(before) == '\n');
    return Token.read(input.lexer, region(), base(), atLeftMargin);
  }

  /** The next token of the directive that is being read, or null at its end. */
  @Nullable Token nextOnLine() {
    Lexer lexer = state.input().lexer;
    while (lexer.nextOnLine().isComment()) {
      checkComment(lexer);
    }
    return lexer.kind() == TokenKind.END ? null : token();
  }

  List<Token> restOfLine() {
    List<Token> line = new ArrayList<>();
    for (Token token = nextOnLine(); token != null; token = nextOnLine()) {
      line.add(token);
      grow(1, token);
      if (line.size() > InputLimits.EXPANSION_TOKENS) {
        throw Refusal.ofLimit("the directive has too many tokens", line.size() - 1, line.get(0));
      }
    }
    return line;
  }

  void checkComment(Lexer lexer) {
    if (lexer.isUnterminated()) {
      Token opener = token().startingOnly(2);
      spoil(Complaint.error("unterminated-comment", "this comment has no closing '*/'", opener));
    }
  }

  int region() {
    Input input = state.input();
    if (input == origin) {
      return 0;
    }
    int last = regions.size() - 1;
    if (regions.get(last) != input) {
      regions.add(input);
      return last + 1;
    }
    return last;
  }

  /** Where the present region's offsets count from. */
  int base() {
    return state.input() == origin ? start : 0;
  }

  int presumedLineOf(Token written) {
    usesPlace = true;
    return regions
        .get(written.region)
        .presumedLine(written.start + (written.region == 0 ? start : 0));
  }

  Chunk finish() {
    output.finish();
    Token[] tokens = output.tokens.toArray(new Token[0]);
    List<Tokens> declarations = new ArrayList<>();
    for (Splitter.Piece piece : output.pieces) {
      declarations.add(new Tokens(tokens, piece, spoiled));
    }
    List<Path> otherRegions = new ArrayList<>();
    for (int i = 1; i < regions.size(); i++) {
      otherRegions.add(regions.get(i).file.path());
    }
    Chunk.Premises premises =
        new Chunk.Premises(
            readNames.toArray(new String[0]),
            readMacros.toArray(new Macro[0]),
            conditionsBefore,
            modeBefore,
            usesPlace ? origin.presumedPlace(start) : null,
            List.copyOf(inclusions),
            new AtomicLong(fingerprintBefore));
    return new Chunk(
        origin.offset() - start,
        endsFile,
        premises,
        origin.conditions,
        List.copyOf(definitions),
        List.copyOf(modeChanges),
        marksFileOnce,
        trailingInclude,
        List.copyOf(otherRegions),
        tokens,
        List.copyOf(declarations),
        List.copyOf(uses),
        List.copyOf(references),
        List.copyOf(skipped),
        List.copyOf(complaints),
        state.tokenCount - tokensBefore,
        state.work - workBefore,
        new Usage(state.run));
  }
}

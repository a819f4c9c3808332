package dev.kiln.lang.preprocessor;

import dev.kiln.lang.Program;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Sources;
import dev.kiln.lang.targets.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a program chunk by chunk. At each point between declarations it looks for a {@link Chunk}
 * that the same text gave before, whose premises hold now, and replays it; only failing that is
 * text lexed and expanded. So an edit costs one chunk, and a header is expanded once for all the
 * programs that agree on the macros which it really uses.
 */
public final class Preprocessor {
  private static final Path PREDEFINED = Path.of("(predefined)");
  static final Path OPTIONS = Path.of("(build options)");

  private final Program program;
  private final ChunkCache cache;
  private final State state;
  private final PreprocessedProgram result;
  private final Stretch.Builder stretch = new Stretch.Builder();

  /** The target is compared by identity with those of earlier runs. */
  public Preprocessor(
      Program program,
      Target target,
      Sources sources,
      ChunkCache cache,
      Cancellation cancellation) {
    this.program = program;
    this.cache = cache;
    this.state = new State(program, target, sources, cancellation);
    this.result = new PreprocessedProgram(state);
  }

  /**
   * Reads the whole program. It recurses as deeply as macros nest.
   *
   * @param predefined the directives that come before all else
   */
  public PreprocessedProgram run(String predefined) {
    List<SourceFile> roots = new ArrayList<>();
    roots.add(new SourceFile(PREDEFINED, predefined));
    roots.add(new SourceFile(OPTIONS, directivesOfOptions()));
    List<Path> paths = new ArrayList<>(program.forcedIncludes());
    paths.addAll(program.sources());
    for (Path path : paths) {
      IncludeFinder.Result read = state.finder.read(path);
      SourceFile file = read.file() == null ? new SourceFile(path, "") : read.file();
      roots.add(file);
      if (read.failure() != null) {
        result.addUnreadable(file, read.failure());
      }
    }
    result.setRoots(roots, roots.get(roots.size() - Math.max(1, program.sources().size())));
    for (int i = roots.size() - 1; i >= 0; i--) {
      state.inputs.push(new Input(roots.get(i), -1));
    }
    state.roots = List.copyOf(state.inputs);
    while (!state.inputs.isEmpty() && !result.isCutOff()) {
      state.cancellation.throwIfCancelled();
      step(state.input());
    }
    cache.trim(result.freshTokens(), state.files.size());
    return result;
  }

  private String directivesOfOptions() {
    StringBuilder text = new StringBuilder();
    program
        .defines()
        .forEach(
            (name, value) -> {
              // The comment keeps a final backslash from joining two lines.
              String line = (name + " " + value).replace('\n', ' ').replace('\r', ' ');
              text.append("#define ").append(line).append(line.endsWith("\\") ? "/**/\n" : "\n");
            });
    for (String option : program.options()) {
      if (option.startsWith("-U") && option.length() > 2) {
        text.append("#undef ").append(option.substring(2)).append('\n');
      }
    }
    return text.toString();
  }

  private void step(Input input) {
    FileChunks chunks = input.chunks;
    if (chunks == null) {
      state.files.putIfAbsent(input.file.path(), input.file);
      chunks = cache.of(state.target, input.file);
      input.chunks = chunks;
    }
    int offset = input.offset();
    Stretch known = chunks.stretchAt(offset);
    if (known != null && known.appliesTo(state)) {
      stretch.finish();
      known.replay(state);
      result.add(known, input.file, offset);
      return;
    }
    long fingerprint = state.fingerprint;
    Chunk chunk = null;
    Chunk[] variants = chunks.at(offset);
    for (int i = 0; chunk == null && i < variants.length; i++) {
      chunk = applies(variants[i], input) ? variants[i] : null;
    }
    boolean isReusable = true;
    if (chunk == null) {
      Recorder recorder = new Recorder(state);
      chunk = read(recorder, chunks, variants);
      isReusable = recorder.reusable && !result.isCutOff();
    } else {
      replay(chunk, input);
    }
    chunk.usage().note(state.run);
    PlacedChunk placed = result.add(chunk, input.file, offset);
    stretch.add(placed, isReusable, chunks, fingerprint);
    IncludeFinder.Request request = chunk.trailingInclude();
    if (request != null) {
      IncludeFinder.Result found = state.finder.find(request);
      result.addInclude(placed, request, found);
      try {
        state.include(request, found);
      } catch (Refusal refusal) {
        result.cutOff(placed, refusal.complaint);
      }
    }
  }

  private Chunk read(Recorder recorder, FileChunks chunks, Chunk[] seen) {
    try {
      new ChunkReader(recorder).read();
    } catch (Refusal refusal) {
      recorder.output.abandon();
      recorder.uses.clear();
      Chunk remains = recorder.finish();
      result.cutOff(result.place(remains, recorder.origin.file, recorder.start), refusal.complaint);
      return remains;
    }
    Chunk chunk = recorder.finish();
    result.noteFresh(chunk);
    return recorder.reusable ? chunks.share(recorder.start, chunk, seen, state.run) : chunk;
  }

  private boolean applies(Chunk chunk, Input input) {
    Chunk.Premises premises = chunk.premises();
    String place = premises.presumedPlace();
    return premises.conditions().equals(input.conditions)
        && premises.holdFor(state)
        && (place == null || place.equals(input.presumedPlace(input.offset())))
        && state.hasRoomFor(chunk.work(), chunk.weight())
        && (premises.inclusions().isEmpty() || findsTheSame(premises.inclusions()));
  }

  private boolean findsTheSame(List<Chunk.Inclusion> inclusions) {
    for (Chunk.Inclusion inclusion : inclusions) {
      IncludeFinder.Result now = state.finder.find(inclusion.request());
      if (!now.isSameAs(inclusion.result())
          || (now.file() != null && state.readOnce.contains(now.file().path()))) {
        return false;
      }
    }
    return true;
  }

  private void replay(Chunk chunk, Input input) {
    state.skip(chunk.length(), chunk.conditionsAfter(), chunk.work(), chunk.weight());
    for (Chunk.Definition definition : chunk.definitions()) {
      state.define(definition.name().text, definition.macro());
    }
    for (Chunk.ModeChange change : chunk.modeChanges()) {
      state.mode = change.mode();
    }
    for (Chunk.Inclusion inclusion : chunk.premises().inclusions()) {
      SourceFile file = state.finder.find(inclusion.request()).file();
      if (file != null && !inclusion.isProbe()) {
        state.files.putIfAbsent(file.path(), file);
        state.includeCount++;
      }
    }
    if (chunk.marksFileOnce()) {
      state.readOnce.add(input.file.path());
    }
    if (chunk.endsFile()) {
      state.inputs.pop();
    }
  }
}

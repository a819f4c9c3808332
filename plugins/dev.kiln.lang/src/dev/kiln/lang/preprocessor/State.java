package dev.kiln.lang.preprocessor;

import dev.kiln.lang.Program;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.InputLimits;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Sources;
import dev.kiln.lang.targets.Target;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The preprocessor's state while it reads one program. */
final class State {
  final Usage.Run run;
  final Target target;
  final IncludeFinder finder;
  final Cancellation cancellation;
  final Map<String, Macro> macros = new HashMap<>(4096);
  final Map<String, Deque<Optional<Macro>>> pushedMacros = new HashMap<>();
  final Deque<Input> inputs = new ArrayDeque<>();
  final Set<Path> readOnce = new HashSet<>();
  final Map<Path, SourceFile> files = new LinkedHashMap<>();
  Mode mode = Mode.INITIAL;
  List<Input> roots = List.of();

  /** The sum of the fingerprints of the macros that the program has defined. */
  long fingerprint;

  int counter;
  int includeCount;
  long tokenCount;
  long work;

  State(Program program, Target target, Sources sources, Cancellation cancellation) {
    this.run = new Usage.Run(program);
    this.target = target;
    this.finder = new IncludeFinder(program, sources);
    this.cancellation = cancellation;
    macros.putAll(DynamicMacros.ALL);
  }

  Input input() {
    return inputs.element();
  }

  /** How many includes lead to the present file. The sources that wait their turn are none. */
  int includeLevel() {
    return (int) inputs.stream().filter(input -> !roots.contains(input)).count();
  }

  void define(String name, @Nullable Macro macro) {
    Macro old = macro == null ? macros.remove(name) : macros.put(name, macro);
    fingerprint += (macro == null ? 0 : macro.fingerprint) - (old == null ? 0 : old.fingerprint);
  }

  boolean hasRoomFor(long moreWork, long moreTokens) {
    return work + moreWork <= InputLimits.EXPANSION_WORK
        && tokenCount + moreTokens <= InputLimits.PROGRAM_TOKENS;
  }

  /** Moves past text whose result is known. */
  void skip(int length, String conditionsAfter, long itsWork, long itsTokens) {
    Input input = input();
    input.lexer.seek(input.offset() + length);
    input.conditions = conditionsAfter;
    work += itsWork;
    tokenCount += itsTokens;
  }

  void enter(SourceFile file, int folder) {
    files.putIfAbsent(file.path(), file);
    inputs.push(new Input(file, folder));
  }

  /** Goes on in an included file, unless there is none or it asked to be read only once. */
  void include(IncludeFinder.Request request, IncludeFinder.Result result) {
    SourceFile file = result.file();
    if (file == null || readOnce.contains(file.path())) {
      return;
    }
    if (inputs.size() >= InputLimits.INCLUDE_DEPTH && includeLevel() >= InputLimits.INCLUDE_DEPTH) {
      String what = "includes are nested too deeply; '" + request.name() + "' may include itself";
      throw Refusal.ofLimit(what, InputLimits.INCLUDE_DEPTH, request.first());
    }
    if (++includeCount > InputLimits.INCLUDES) {
      throw Refusal.ofLimit("too many files are included", InputLimits.INCLUDES, request.first());
    }
    enter(file, result.folder());
  }
}

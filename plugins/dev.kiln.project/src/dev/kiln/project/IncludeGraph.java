package dev.kiln.project;

import dev.kiln.lang.Frontend;
import dev.kiln.lang.Program;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the files that a program could include, without preprocessing it, which would take seconds
 * in a large project. For a computed include it tries every word that the macros involved could
 * give, and only if none names a file does it ask the preprocessor. One graph sees the files as
 * they were when it first looked.
 */
final class IncludeGraph {
  private static final int MAX_DEPTH = 200;
  private static final int MAX_GUESSES = 64;
  private static final int MAX_PREPROCESSED_PROGRAMS = 64;
  private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|[\\w./+-]+");
  private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*");

  private record Lookup(Path folder, String name) {}

  private final DirectiveCache cache;
  private final Frontend frontend;
  private final AtomicInteger preprocessed = new AtomicInteger();
  private final Map<Path, Optional<Directives>> directives = new ConcurrentHashMap<>();
  private final Map<Lookup, Optional<Path>> lookups = new ConcurrentHashMap<>();
  private final Map<String, List<String>> words = new ConcurrentHashMap<>();
  private final Map<String, List<String>> names = new ConcurrentHashMap<>();

  IncludeGraph(DirectiveCache cache, Frontend frontend) {
    this.cache = cache;
    this.frontend = frontend;
  }

  /** The program's sources and all that they could include. */
  Set<Path> filesOf(Program program) {
    Walk walk = new Walk(program);
    program.forcedIncludes().forEach(file -> walk.visit(file, 0));
    program.sources().forEach(file -> walk.visit(file, 0));
    if (walk.isStumped && preprocessed.incrementAndGet() <= MAX_PREPROCESSED_PROGRAMS) {
      frontend.analyze(program).preprocessed().files().forEach(file -> walk.visit(file.path(), 0));
    }
    return Set.copyOf(walk.seen.keySet());
  }

  private Optional<Directives> directivesOf(Path file) {
    return directives.computeIfAbsent(file, key -> Optional.ofNullable(cache.of(key)));
  }

  private Optional<Path> find(Lookup lookup) {
    try {
      Path file = lookup.folder.resolve(lookup.name.replace('\\', '/')).normalize();
      return directivesOf(file).map(found -> file);
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  private static List<String> matches(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(MatchResult::group).distinct().toList();
  }

  private final class Walk {
    private final Program program;
    private final Map<Path, Directives> seen = new LinkedHashMap<>();

    private boolean isStumped;

    Walk(Program program) {
      this.program = program;
    }

    void visit(Path file, int depth) {
      if (depth > MAX_DEPTH || seen.containsKey(file)) {
        return;
      }
      Directives found = directivesOf(file).orElse(Directives.NONE);
      seen.put(file, found);
      Path folder = file.resolveSibling("");
      found.includes().forEach(include -> follow(include, folder, 1, depth));
      found.nextIncludes().forEach(include -> follow(include, folder, Integer.MAX_VALUE, depth));
    }

    /** Visits the first {@code most} files of each name that the include could mean. */
    private void follow(String include, Path ownFolder, int most, int depth) {
      boolean isAngled = include.startsWith("<");
      boolean isLiteral = include.length() > 1 && (isAngled || include.startsWith("\""));
      List<String> tried =
          isLiteral ? List.of(include.substring(1, include.length() - 1)) : guesses(include);
      List<Path> folders = new ArrayList<>(program.includeFolders());
      if (!isAngled) {
        folders.add(0, ownFolder);
      }
      List<Path> included = new ArrayList<>();
      tried.forEach(name -> included.addAll(resolve(name, folders, most)));
      isStumped |= !isLiteral && included.isEmpty();
      included.forEach(each -> visit(each, depth + 1));
    }

    private List<Path> resolve(String name, List<Path> folders, int most) {
      List<Path> found = new ArrayList<>();
      if (!program.ignoreIncludes().contains(name)) {
        for (int i = 0; found.size() < most && i < folders.size(); i++) {
          lookUp(folders.get(i), name).ifPresent(found::add);
        }
      }
      return found;
    }

    private Optional<Path> lookUp(Path folder, String name) {
      return lookups.computeIfAbsent(new Lookup(folder, name), IncludeGraph.this::find);
    }

    private List<String> guesses(String include) {

      Set<String> guesses = new LinkedHashSet<>();
      guess(include, guesses);
      return guesses.stream()
          .filter(guess -> guess.indexOf('.') > 0 || guess.contains("/"))
          .toList();
    }

    private void guess(String text, Set<String> guesses) {
      for (String quoted : words.computeIfAbsent(text, key -> matches(WORD, key))) {
        String word = quoted.replace("\"", "");
        if (guesses.size() >= MAX_GUESSES || !guesses.add(word)) {
          continue;
        }
        // The folder may be a macro that only the host defines.
        guesses.add(word.substring(word.lastIndexOf('/') + 1));
        for (String name : names.computeIfAbsent(word, key -> matches(NAME, key))) {
          valuesOf(name).forEach(value -> guess(word.replace(name, value), guesses));
        }
      }
    }

    private List<String> valuesOf(String macro) {
      List<String> values =
          new ArrayList<>(Stream.ofNullable(program.defines().get(macro)).toList());
      seen.values().forEach(file -> values.addAll(file.macros().getOrDefault(macro, List.of())));
      return values;
    }
  }
}

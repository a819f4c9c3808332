package dev.kiln.assist.rename;

import dev.kiln.assist.navigation.Project;
import dev.kiln.lang.Program;
import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.source.SourceFile;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Every definition of every macro in some programs, read from their text whatever the conditions.
 * It bounds what any of the programs could make of a piece of code, with no analysis.
 */
final class Macros {
  private static final String PASTE = "##";

  /** The words of each macro's bodies, less its parameters. */
  private final Map<String, Set<String>> bodies = new HashMap<>();

  Macros(Project project, List<Program> programs) {
    programs.stream().map(Macros::optionsOf).distinct().forEach(this::read);
    project.filesMentioning(programs, "define").forEach(file -> read(file.text()));
  }

  /** A program's defines, as directives. */
  static String optionsOf(Program program) {
    return program.defines().entrySet().stream()
        .map(define -> "#define " + define.getKey() + " " + define.getValue() + "\n")
        .collect(Collectors.joining());
  }

  /** Whether every use of these names in a function is typed there, in any program. */
  boolean confines(String function, Set<String> names) {
    Set<String> typed =
        Lexer.tokenize(function).stream().map(RawToken::text).collect(Collectors.toSet());
    Set<String> brought = broughtInBy(typed);
    return !typed.contains("include")
        && names.stream()
            .noneMatch(
                name ->
                    bodies.containsKey(name)
                        || brought.contains(name)
                        || (brought.contains(PASTE) && hasPartsOf(name, typed, brought)));
  }

  /** The files in which {@code ##} could make one of the names, or make another name of it. */
  List<SourceFile> pasting(List<SourceFile> files, Set<String> names) {
    Set<String> pasters = new HashSet<>(Set.of(PASTE));
    for (boolean grew = true; grew; ) {
      grew =
          pasters.addAll(
              bodies.keySet().stream()
                  .filter(macro -> !Collections.disjoint(bodies.get(macro), pasters))
                  .toList());
    }
    pasters.remove(PASTE);
    return files.parallelStream()
        .filter(file -> pasters.stream().anyMatch(file.text()::contains))
        .filter(file -> callsIn(file, pasters).stream().anyMatch(call -> touches(call, names)))
        .toList();
  }

  private boolean touches(Set<String> call, Set<String> names) {
    Set<String> brought = broughtInBy(call);
    return names.stream()
        .anyMatch(
            name ->
                call.contains(name) || brought.contains(name) || hasPartsOf(name, call, brought));
  }

  private static boolean hasPartsOf(String name, Set<String> typed, Set<String> brought) {
    Predicate<String> isThere = part -> typed.contains(part) || brought.contains(part);
    return IntStream.range(1, name.length()).anyMatch(end -> isThere.test(name.substring(0, end)))
        && IntStream.range(1, name.length()).anyMatch(start -> isThere.test(name.substring(start)));
  }

  /** The words of each outermost call that has one of these macros: a name and its parentheses. */
  private static Set<Set<String>> callsIn(SourceFile file, Set<String> macros) {
    Set<Set<String>> calls = new HashSet<>();
    Set<String> call = new HashSet<>();
    int depth = 0;
    Lexer lexer = new Lexer(file.text());
    do {
      lexer.next();
      if (lexer.kind().isComment()) {
        continue;
      }
      if (lexer.kind() == TokenKind.END || (depth == 0 && !lexer.isPunctuator("("))) {
        if (!Collections.disjoint(macros, call)) {
          calls.add(Set.copyOf(call));
        }
        call = new HashSet<>();
      }
      depth = Math.max(0, depth + (lexer.isPunctuator("(") ? 1 : lexer.isPunctuator(")") ? -1 : 0));
      call.add(lexer.text());
    } while (lexer.kind() != TokenKind.END);
    return calls;
  }

  private Set<String> broughtInBy(Set<String> words) {
    Set<String> brought = new HashSet<>();
    Deque<String> waiting = new ArrayDeque<>(words);
    while (!waiting.isEmpty()) {
      bodies.getOrDefault(waiting.pop(), Set.of()).stream()
          .filter(brought::add)
          .forEach(waiting::push);
    }
    return brought;
  }

  private void read(String text) {
    for (Lexer lexer = new Lexer(text); lexer.next() != TokenKind.END; ) {
      if (lexer.isFirstOnLine()
          && lexer.isPunctuator("#")
          && lexer.nextOnLine() == TokenKind.IDENTIFIER
          && lexer.text().equals("define")
          && lexer.nextOnLine() == TokenKind.IDENTIFIER) {
        readDefinition(lexer);
      }
    }
  }

  private void readDefinition(Lexer lexer) {
    Set<String> body = bodies.computeIfAbsent(lexer.text(), name -> new HashSet<>());
    Set<String> parameters = new HashSet<>();
    lexer.nextOnLine();
    boolean inParameters = lexer.isPunctuator("(") && !lexer.hasSpaceBefore();
    for (; lexer.kind() != TokenKind.END; lexer.nextOnLine()) {
      if (inParameters) {
        parameters.add(lexer.text());
      } else if (!parameters.contains(lexer.text())) {
        body.add(lexer.text());
      }
      inParameters &= !lexer.isPunctuator(")");
    }
  }
}

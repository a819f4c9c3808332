package dev.kiln.assist.rename;

import dev.kiln.assist.navigation.Project;
import dev.kiln.lang.Program;
import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Proves, where it can, that every use of a local name is typed in its function. Renaming it then
 * needs no analysis of each of the thousand programs that may include the function.
 */
final class Confinement {
  private record Macro(String name, List<String> parameters, List<String> body) {
    /** Of the tokens from the macro's name on. */
    static Macro of(List<RawToken> tokens) {
      List<String> words = tokens.stream().map(RawToken::text).toList();
      boolean hasParameters =
          words.size() > 1
              && words.get(1).equals("(")
              && tokens.get(1).start() == tokens.get(0).end();
      int body = hasParameters ? Math.max(1, words.indexOf(")")) : 1;
      return new Macro(words.get(0), words.subList(1, body), words.subList(body, words.size()));
    }

    boolean spellsAny(Set<String> words) {
      return body.stream().anyMatch(word -> words.contains(word) && !parameters.contains(word));
    }

    boolean couldPaste(String whole) {
      Predicate<String> fits =
          part -> whole.contains(part) || parameters.contains(part) || part.equals("__VA_ARGS__");
      return IntStream.range(1, body.size() - 1)
          .anyMatch(
              i ->
                  body.get(i).equals("##")
                      && fits.test(body.get(i - 1))
                      && fits.test(body.get(i + 1)));
    }
  }

  private Confinement() {}

  /**
   * Whether no macro or include in the function could bring in one of the names, in any program.
   */
  static boolean holds(Span function, Set<String> names, Project project) {
    List<Program> programs = project.programsUsing(List.of(function.path()));
    List<Macro> macros = macrosOf(programs, project);
    if (macros.stream().map(Macro::name).anyMatch(names::contains)) {
      return false;
    }
    Set<String> carriers = new HashSet<>(names);
    macros.stream()
        .filter(macro -> names.stream().anyMatch(macro::couldPaste))
        .forEach(macro -> carriers.add(macro.name()));
    for (boolean grew = true; grew; ) {
      grew =
          carriers.addAll(
              macros.stream().filter(macro -> macro.spellsAny(carriers)).map(Macro::name).toList());
    }
    carriers.removeAll(names);
    carriers.add("include");
    return Lexer.tokenize(function.text()).stream()
        .map(RawToken::text)
        .noneMatch(carriers::contains);
  }

  private static List<Macro> macrosOf(List<Program> programs, Project project) {
    String options =
        programs.stream()
            .flatMap(program -> program.defines().entrySet().stream())
            .map(define -> "#define " + define.getKey() + " " + define.getValue() + "\n")
            .distinct()
            .collect(Collectors.joining());
    return Stream.concat(
            Stream.of(options),
            project.filesMentioning(programs, Set.of("define")).stream().map(file -> file.text()))
        .flatMap(Confinement::macrosIn)
        .distinct()
        .toList();
  }

  private static Stream<Macro> macrosIn(String text) {
    List<List<RawToken>> directives = new ArrayList<>();
    for (RawToken token : Lexer.tokenize(text)) {
      if (token.inDirective() && !token.kind().isComment()) {
        if (token.firstOnLine()) {
          directives.add(new ArrayList<>());
        }
        directives.get(directives.size() - 1).add(token);
      }
    }
    return directives.stream()
        .filter(tokens -> tokens.size() > 2 && tokens.get(1).text().equals("define"))
        .map(tokens -> Macro.of(tokens.subList(2, tokens.size())));
  }
}

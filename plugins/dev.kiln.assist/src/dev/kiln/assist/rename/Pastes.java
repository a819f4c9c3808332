package dev.kiln.assist.rename;

import dev.kiln.assist.navigation.Project;
import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.source.SourceFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the macros whose {@code ##} could give a name, and those that use them. A file that has
 * none of these, nor the name, cannot matter to a rename.
 */
final class Pastes {
  private Pastes() {}

  static Set<String> macrosThatCouldMake(String name, Project project) {
    Set<String> macros = new HashSet<>();
    Set<String> sought = Set.of("##");
    while (!sought.isEmpty()) {
      sought =
          project.filesMentioning(project.programs(), sought).stream()
              .flatMap(file -> definitionsIn(file).stream())
              .filter(
                  definition ->
                      couldMake(definition, name) || definition.stream().anyMatch(macros::contains))
              .map(definition -> definition.get(0))
              .filter(macro -> !macros.contains(macro))
              .collect(Collectors.toSet());
      macros.addAll(sought);
    }
    return macros;
  }

  /** The tokens of each {@code #define}, from the macro's name. */
  private static List<List<String>> definitionsIn(SourceFile file) {
    List<List<String>> directives = new ArrayList<>();
    for (RawToken token : Lexer.tokenize(file.text())) {
      if (token.inDirective() && !token.kind().isComment()) {
        if (token.firstOnLine()) {
          directives.add(new ArrayList<>());
        }
        directives.get(directives.size() - 1).add(token.text());
      }
    }
    return directives.stream()
        .filter(words -> words.size() > 2 && words.get(1).equals("define"))
        .map(words -> words.subList(2, words.size()))
        .toList();
  }

  private static boolean couldMake(List<String> definition, String name) {
    List<String> parameters = definition.subList(0, Math.max(0, definition.indexOf(")")));
    Predicate<String> fits =
        part -> name.contains(part) || parameters.contains(part) || part.equals("__VA_ARGS__");
    return IntStream.range(1, definition.size() - 1)
        .anyMatch(
            i ->
                definition.get(i).equals("##")
                    && fits.test(definition.get(i - 1))
                    && fits.test(definition.get(i + 1)));
  }
}

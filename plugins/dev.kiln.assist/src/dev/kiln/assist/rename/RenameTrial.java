package dev.kiln.assist.rename;

import dev.kiln.assist.Edits;
import dev.kiln.assist.names.Mention;
import dev.kiln.assist.navigation.Project;
import dev.kiln.lang.Analysis;
import dev.kiln.lang.Frontend;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.preprocessor.MacroDefinition;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Sources;
import dev.kiln.lang.source.TextEdit;
import dev.kiln.lang.symbols.BuiltinSymbol;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.tree.PlacedDeclaration;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Tries a rename on a copy of the text. It is safe if the compiler then sees the same tokens but
 * for the name, and each token of either name is bound as before. That one test finds clashes,
 * hiding, and whatever macros make of the two names.
 */
final class RenameTrial {
  private final String oldName;
  private final String newName;
  private final Map<Path, SourceFile> edited = new HashMap<>();
  private final Frontend frontend;

  RenameTrial(Sources sources, List<TextEdit> edits, String oldName, String newName) {
    this.oldName = oldName;
    this.newName = newName;
    edits.stream()
        .collect(Collectors.groupingBy(edit -> edit.span().path()))
        .forEach(
            (path, own) ->
                edited.put(
                    path, new SourceFile(path, Edits.apply(own.get(0).span().file().text(), own))));
    frontend =
        new Frontend(path -> edited.containsKey(path) ? edited.get(path) : sources.read(path));
  }

  void check(Project project, List<Program> programs) throws RenameRefusedException {
    for (List<Program> batch : Project.inBatches(programs)) {
      List<Analysis> before = batch.parallelStream().map(project::analyze).toList();
      List<Analysis> after =
          batch.parallelStream().map(program -> project.analyze(program, frontend)).toList();
      for (int i = 0; i < batch.size(); i++) {
        compare(before.get(i), after.get(i));
      }
    }
  }

  private void compare(Analysis before, Analysis after) throws RenameRefusedException {
    compareMacros(before);
    List<PlacedDeclaration> was = before.declarations();
    List<PlacedDeclaration> is = after.declarations();
    Map<Object, Object> forward = new HashMap<>();
    Map<Object, Object> backward = new HashMap<>();
    for (int i = 0; i < Math.min(was.size(), is.size()); i++) {
      compareTokens(was.get(i).tokens(), is.get(i).tokens());
      for (Mention mention : Mention.named(newName, after, List.of(is.get(i)))) {
        Object now = meaning(mention.symbol());
        Object earlier = meaning(was.get(i).bound().names().symbolAt(mention.token()));
        boolean isKnown = earlier != Optional.empty() && now != Optional.empty();
        if (isKnown
            && (!forward.computeIfAbsent(earlier, key -> now).equals(now)
                || !backward.computeIfAbsent(now, key -> earlier).equals(earlier))) {
          throw new RenameRefusedException(
              "'" + newName + "' would clash with another '" + newName + "'", mention.span());
        }
      }
    }
    compareErrors(before, after);
    if (was.size() != is.size()) {
      throw new RenameRefusedException("the preprocessor would keep other code after the change");
    }
  }

  private static Object meaning(@Nullable Symbol symbol) {
    return symbol instanceof BuiltinSymbol
        ? symbol.name()
        : symbol == null ? Optional.empty() : symbol;
  }

  private void compareMacros(Analysis before) throws RenameRefusedException {
    for (MacroDefinition definition : before.preprocessed().macroDefinitions()) {
      String name = definition.macro().name();
      if (name.equals(newName) && !definition.macro().isFunctionLike()) {
        throw definition.isPredefined()
            ? new RenameRefusedException(
                "'" + newName + "' is a macro of the target or a build option")
            : new RenameRefusedException("'" + newName + "' is a macro", definition.name());
      }
    }
  }

  private void compareTokens(DeclarationTokens was, DeclarationTokens is)
      throws RenameRefusedException {
    int shared = Math.min(was.size(), is.size());
    int token = 0;
    while (token < shared && isExpected(was.text(token), is.text(token))) {
      token++;
    }
    if (token < shared || was.size() != is.size()) {
      int at = Math.min(token, was.size() - 1);
      throw new RenameRefusedException(
          "a macro would give other code after the change", was.span(at, at));
    }
  }

  /** A string may change too, since {@code #} quotes the name. */
  private boolean isExpected(String was, String is) {
    return was.equals(is)
        || (was.equals(oldName) && is.equals(newName))
        || (was.startsWith("\"") && is.startsWith("\""));
  }

  private static void compareErrors(Analysis before, Analysis after) throws RenameRefusedException {
    Set<String> known =
        before.diagnostics().stream().map(RenameTrial::identity).collect(Collectors.toSet());
    for (Diagnostic diagnostic : after.diagnostics()) {
      if (diagnostic.isError() && !known.contains(identity(diagnostic))) {
        throw new RenameRefusedException(
            "it would cause an error: " + diagnostic.message(), diagnostic.span());
      }
    }
  }

  private static String identity(Diagnostic diagnostic) {
    return diagnostic.id() + " " + diagnostic.span().line() + " " + diagnostic.span().path();
  }
}

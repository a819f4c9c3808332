package dev.kiln.assist.rename;

import dev.kiln.assist.names.DeclaringTokens;
import dev.kiln.assist.names.FileDeclarations;
import dev.kiln.assist.names.NameKind;
import dev.kiln.assist.names.Subject;
import dev.kiln.assist.navigation.NameSearch;
import dev.kiln.assist.navigation.Project;
import dev.kiln.lang.Program;
import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.preprocessor.MacroDefinition;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.project.CheckedFile;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the programs that a rename must analyse. Giving every token of one name another name that
 * occurs nowhere cannot change what a program means, whatever its macros, unless {@code ##} or an
 * option handles one of the two. So only the programs where that argument fails are in doubt.
 */
final class Doubts {
  private final Project project;
  private final CheckedFile file;
  private final String oldName;
  private final String newName;
  private boolean oneTrialServesAll;

  Doubts(Project project, CheckedFile file, String oldName, String newName) {
    this.project = project;
    this.file = file;
    this.oldName = oldName;
    this.newName = newName;
  }

  /** Finds every place that means the subject, in any program. */
  NameSearch search(Subject subject) {
    NameSearch search = new NameSearch(project, file, subject);
    Span function = confiningFunction(subject);
    if (function != null) {
      // A new name that it already has may lie in a branch that only some program takes.
      oneTrialServesAll = !Project.mentions(function.text(), newName);
      return search.in(List.of(file.program()));
    }
    if (!project.hasFewPrograms()) {
      search.in(search.likeliestPrograms()).in(handlingByMacros(search.programs()));
      if (search.hasOneMeaning()) {
        return search;
      }
    }
    return search.in(search.programs());
  }

  /** The programs in which to try the edits of a search. */
  List<Program> toTry(NameSearch search) {
    List<Program> affected =
        oneTrialServesAll
            ? project.covering(List.of(), search.programs())
            : project.programsUsing(
                search.references().stream().map(each -> each.span().path()).distinct().toList());
    Set<Program> doubted = new HashSet<>(affected);
    search.programs().forEach(doubted::remove);
    doubted.addAll(handlingByMacros(affected));
    doubted.addAll(using(project.filesMentioning(affected, newName)));
    List<SourceFile> unproven = search.filesWithUnprovenPlaces();
    if (!unproven.isEmpty() || isSpecial(newName)) {
      doubted.addAll(project.covering(unproven, affected));
    }
    return affected.stream().filter(doubted::contains).toList();
  }

  /** The function of a local name that no macro of a thousand programs can reach; else null. */
  private @Nullable Span confiningFunction(Subject subject) {
    if (project.hasFewPrograms()
        || !(subject instanceof Subject.OfSymbol named && NameKind.of(named.symbol()).isLocal())) {
      return null;
    }
    Span function = FileDeclarations.extentOf(DeclaringTokens.of(file, named).get(0).declaration());
    boolean isConfined =
        function.path().equals(file.path())
            && new Macros(project, project.programsUsing(List.of(file.path())))
                .confines(function.text(), Set.of(oldName, newName));
    return isConfined ? function : null;
  }

  private List<Program> handlingByMacros(List<Program> programs) {
    Set<Program> found = new HashSet<>();
    boolean pastes = !project.filesMentioning(programs, "##").isEmpty();
    for (Program program : programs) {
      String options = Macros.optionsOf(program);
      pastes |= options.contains("##");
      if (Project.mentions(options, oldName) || Project.mentions(options, newName)) {
        found.add(program);
      }
    }
    if (pastes) {
      List<SourceFile> files = project.filesMentioning(programs, "");
      found.addAll(using(new Macros(project, programs).pasting(files, Set.of(oldName, newName))));
    }
    return programs.stream().filter(found::contains).toList();
  }

  private List<Program> using(List<SourceFile> files) {
    return project.programsUsing(files.stream().map(SourceFile::path).toList());
  }

  /** Whether the compiler may know the name, though no file has it. */
  private boolean isSpecial(String name) {
    Builtins builtins = Builtins.of(file.analysis().target());
    return name.startsWith("_")
        || Set.of("main", "defined").contains(name)
        || Builtins.isKnownFunction(name)
        || builtins.constant(name) != null
        || file.analysis().preprocessed().macroDefinitions().stream()
            .filter(MacroDefinition::isPredefined)
            .anyMatch(each -> each.macro().name().equals(name));
  }
}

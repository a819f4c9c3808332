package dev.kiln.assist.rename;

import dev.kiln.assist.names.DeclaringTokens;
import dev.kiln.assist.names.Mention;
import dev.kiln.assist.names.NameKind;
import dev.kiln.assist.names.Subject;
import dev.kiln.assist.names.Subjects;
import dev.kiln.assist.navigation.NameSearch;
import dev.kiln.assist.navigation.Project;
import dev.kiln.assist.navigation.Reference;
import dev.kiln.lang.Program;
import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.lexer.Keywords;
import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.source.TextEdit;
import dev.kiln.lang.symbols.BuiltinSymbol;
import dev.kiln.lang.tree.Decl;
import dev.kiln.project.CheckedFile;
import dev.kiln.project.FileChecker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Renames a symbol or a macro in every program that sees it, in branches that are skipped today,
 * and in run files. It gives edits and changes nothing itself.
 */
public final class Rename {
  private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_]\\w*");

  /**
   * What is to be renamed.
   *
   * @param kernel for a kernel its own name, and for a kernel's parameter that kernel's; else null
   */
  public record Renamable(Span span, NameKind kind, @Nullable String kernel) {
    public String name() {
      return span.text();
    }
  }

  /**
   * The edits to make, by file and offset.
   *
   * @param kernelSources the sources of the programs that have the kernel, for launch
   *     configurations; empty if {@code subject} concerns no kernel
   */
  public record Result(Renamable subject, List<TextEdit> edits, Set<Path> kernelSources) {}

  private Rename() {}

  /** Says quickly what the caret is on. */
  public static Renamable prepare(CheckedFile file, int offset) throws RenameRefusedException {
    return renamable(file, subjectAt(file, offset));
  }

  /**
   * Renames in the programs around the file, and in those of the folders that the user has open.
   */
  public static Result to(
      FileChecker checker,
      List<Path> folders,
      CheckedFile file,
      int offset,
      String newName,
      Cancellation cancellation)
      throws RenameRefusedException {
    Subject subject = subjectAt(file, offset);
    Renamable renamable = renamable(file, subject);
    if (newName.equals(renamable.name())) {
      return new Result(renamable, List.of(), Set.of());
    }
    checkName(newName, renamable, file);
    if (subject instanceof Subject.OfMacroParameter parameter) {
      if (Lexer.tokenize(parameter.definition().macro().definition()).stream()
          .skip(1)
          .anyMatch(token -> token.text().equals(newName))) {
        throw new RenameRefusedException("the macro already uses the name '" + newName + "'");
      }
      return new Result(renamable, edits(parameter.places().stream(), newName), Set.of());
    }
    Project project = Project.around(checker, folders, file, cancellation);
    Doubts doubts = new Doubts(project, file, renamable.name(), newName);
    NameSearch search = doubts.search(subject);
    RenameHazards.check(search, renamable);
    List<TextEdit> edits =
        new ArrayList<>(edits(search.references().stream().map(Reference::span), newName));
    List<Program> tried = doubts.toTry(search);
    if (!tried.isEmpty()) {
      new RenameTrial(checker.sources(), edits, renamable.name(), newName).check(project, tried);
    }
    Set<Path> kernelSources = new HashSet<>();
    if (renamable.kernel() != null) {
      search.programs().forEach(program -> kernelSources.addAll(program.sources()));
    }

    edits.addAll(new RunFileRenames(project, search.programs()).edits(renamable, newName));
    return new Result(renamable, List.copyOf(edits), Set.copyOf(kernelSources));
  }

  private static Subject subjectAt(CheckedFile file, int offset) throws RenameRefusedException {
    return Subjects.at(file, offset)
        .filter(subject -> !(subject instanceof Subject.OfInclude))
        .orElseThrow(() -> new RenameRefusedException("there is no name here to rename"));
  }

  private static Renamable renamable(CheckedFile file, Subject subject)
      throws RenameRefusedException {
    String name = subject.span().text();
    if (subject instanceof Subject.OfMacro macro) {
      if (macro.definition().isPredefined()) {
        throw new RenameRefusedException(
            "'" + name + "' is defined by the target or by a build option");
      }
      return new Renamable(subject.span(), NameKind.MACRO, null);
    }
    if (!(subject instanceof Subject.OfSymbol named)) {
      return new Renamable(subject.span(), NameKind.PARAMETER, null);
    }
    if (named.symbol() instanceof BuiltinSymbol) {
      throw new RenameRefusedException("'" + name + "' is part of OpenCL C");
    }
    List<Mention> declaring = DeclaringTokens.of(file, named);
    if (declaring.isEmpty()) {
      throw new RenameRefusedException("'" + name + "' is not declared");
    }
    NameKind kind = NameKind.of(named.symbol());
    Decl.Function function = declaring.get(0).declaration().bound().definition();
    boolean isKernelParameter =
        function != null
            && function.symbol().isKernel()
            && function.parameters().stream()
                .anyMatch(each -> each.symbol().equals(named.symbol()));
    String kernel = function != null && isKernelParameter ? function.symbol().name() : null;
    return new Renamable(subject.span(), kind, kind == NameKind.KERNEL ? name : kernel);
  }

  private static void checkName(String name, Renamable renamable, CheckedFile file)
      throws RenameRefusedException {
    Builtins builtins = Builtins.of(file.analysis().target());
    boolean mayHideFunctions = renamable.kind().isLocal() || renamable.kind() == NameKind.FIELD;
    if (!IDENTIFIER.matcher(name).matches()) {
      throw new RenameRefusedException("'" + name + "' is not a valid name");
    } else if (Keywords.isKeyword(name) || builtins.type(name) != null) {
      throw new RenameRefusedException("'" + name + "' is a keyword or a type of OpenCL C");
    } else if (Builtins.isKnownFunction(name) && !mayHideFunctions) {
      throw new RenameRefusedException("'" + name + "' is a builtin function");
    }
  }

  private static List<TextEdit> edits(Stream<Span> places, String newName) {
    return places.map(span -> new TextEdit(span, newName)).toList();
  }
}

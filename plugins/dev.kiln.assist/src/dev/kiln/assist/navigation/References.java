package dev.kiln.assist.navigation;

import dev.kiln.assist.names.NameKind;
import dev.kiln.assist.names.Subject;
import dev.kiln.assist.names.Subjects;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.CheckedFile;
import dev.kiln.project.FileChecker;
import java.nio.file.Path;
import java.util.List;

/** Finds the uses of a symbol or a macro in all programs of a project. */
public final class References {
  private References() {}

  /** By file and offset, declarations included; empty if the caret is not on a name. */
  public static List<Reference> at(
      FileChecker checker,
      List<Path> folders,
      CheckedFile file,
      int offset,
      Cancellation cancellation) {
    Subject subject = Subjects.at(file, offset).orElse(null);
    if (subject instanceof Subject.OfSymbol || subject instanceof Subject.OfMacro) {
      boolean isLocal =
          subject instanceof Subject.OfSymbol named && NameKind.of(named.symbol()).isLocal();
      Project project =
          isLocal
              ? Project.of(checker, file, cancellation)
              : Project.around(checker, folders, file, cancellation);
      NameSearch search = new NameSearch(project, file, subject);
      search.in(search.likeliestPrograms());
      return (search.hasOneMeaning() ? search : search.in(search.programsReadingAllFiles()))
          .references();
    }
    return Occurrences.at(file, offset);
  }
}

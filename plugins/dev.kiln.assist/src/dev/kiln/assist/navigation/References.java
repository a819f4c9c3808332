package dev.kiln.assist.navigation;

import dev.kiln.assist.names.Subject;
import dev.kiln.assist.names.Subjects;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.CheckedFile;
import dev.kiln.project.FileChecker;
import java.util.List;

/** Finds the uses of a symbol or a macro in all programs of a project. */
public final class References {
  private References() {}

  /** By file and offset, declarations included; empty if the caret is not on a name. */
  public static List<Reference> at(
      FileChecker checker, CheckedFile file, int offset, Cancellation cancellation) {
    Subject subject = Subjects.at(file, offset).orElse(null);
    if (subject instanceof Subject.OfSymbol || subject instanceof Subject.OfMacro) {
      Project project = Project.around(checker, file, cancellation);
      return NameSearch.quick(project, file, subject).references();
    }
    return Occurrences.at(file, offset);
  }
}

package dev.kiln.assist.navigation;

import dev.kiln.assist.names.DeclaringTokens;
import dev.kiln.assist.names.Mention;
import dev.kiln.assist.names.Place;
import dev.kiln.assist.names.Subject;
import dev.kiln.assist.names.Subjects;
import dev.kiln.lang.source.Span;
import dev.kiln.project.CheckedFile;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Go to declaration, through macros and computed includes. */
public final class Declarations {
  /** A name or an include in the file, and where it leads, the likeliest place first. */
  public record Link(Span origin, List<Span> targets) {}

  private Declarations() {}

  /** From a use it leads to the definition, and from the definition to a prototype. */
  public static Optional<Link> at(CheckedFile file, int offset) {
    return Subjects.at(file, offset)
        .map(subject -> new Link(subject.span(), targetsOf(file, subject)))
        .filter(link -> !link.targets().isEmpty());
  }

  private static List<Span> targetsOf(CheckedFile file, Subject subject) {
    if (subject instanceof Subject.OfInclude include) {
      return List.of(include.file().span(0, 0));
    } else if (subject instanceof Subject.OfMacroParameter parameter) {
      return parameter.places().stream().limit(1).toList();
    } else if (subject instanceof Subject.OfMacro macro) {
      return macro.definition().isPredefined() ? List.of() : List.of(macro.definition().name());
    }
    Place here = Place.of(subject.span());
    return DeclaringTokens.of(file, (Subject.OfSymbol) subject).stream()
        .map(Mention::span)
        .filter(span -> span.path().isAbsolute())
        .distinct()
        .sorted(Comparator.comparing(span -> Place.of(span).equals(here)))
        .toList();
  }
}

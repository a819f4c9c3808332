package dev.kiln.assist.rename;

import dev.kiln.assist.names.NameKind;
import dev.kiln.assist.names.Place;
import dev.kiln.assist.navigation.NameSearch;
import dev.kiln.assist.navigation.Reference;
import dev.kiln.lang.source.Span;
import java.util.Set;
import java.util.stream.Collectors;

/** Refuses a rename whose places cannot all be edited, whatever the new name. */
final class RenameHazards {
  private RenameHazards() {}

  static void check(NameSearch search, Rename.Renamable renamable) throws RenameRefusedException {
    String name = "'" + renamable.name() + "'";
    for (Span use : search.pasted()) {
      throw new RenameRefusedException(
          "a macro puts the name " + name + " together, so it cannot be edited there", use);
    }
    Set<Place> others =
        search.others().stream().map(other -> Place.of(other.span())).collect(Collectors.toSet());
    for (Reference reference : search.references()) {
      if (others.contains(Place.of(reference.span()))) {
        throw new RenameRefusedException(
            name + " in a macro or an included file also means something else where that is used",
            reference.span());
      }
      if (reference.role() == Reference.Role.POSSIBLE
          && isAmbiguous(reference.span(), search, renamable.kind())) {
        throw new RenameRefusedException(
            name + " has several meanings, and code that is not compiled could have either",
            reference.span());
      }
    }
  }

  private static boolean isAmbiguous(Span place, NameSearch search, NameKind kind) {
    return search.others().stream()
        .anyMatch(
            other ->
                kind == NameKind.FIELD
                    ? other.isMember()
                    : !other.isMember() && Place.of(place).isIn(other.extent()));
  }
}

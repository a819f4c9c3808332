package dev.kiln.build;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Note;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.source.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * Makes one diagnostic of a problem that several have found. Compilers word a problem differently
 * and point at different tokens of it, so reports are paired by place, the closest pairs first. Two
 * reports of one device are never the same problem.
 */
public final class DiagnosticMerger {
  private static final List<BiPredicate<Diagnostic, Diagnostic>> LIKENESSES =
      List.of(
          (known, added) -> overlap(known, added) && known.message().equals(added.message()),
          (known, added) -> overlap(known, added) && known.severity() == added.severity(),
          // What Kiln warns that some driver rejects.
          (known, added) ->
              overlap(known, added)
                  && added.isError()
                  && isKilnsOwn(known)
                  && known.severity() == Severity.WARNING,
          (known, added) -> known.isError() && added.isError() && isKilnsOwn(known));

  private record Line(Path file, int number) {
    static Line of(Diagnostic diagnostic) {
      return new Line(diagnostic.span().path(), diagnostic.span().line());
    }
  }

  private record Identity(Path file, int start, int end, String id, String message) {
    static Identity of(Diagnostic diagnostic) {
      Span span = diagnostic.span();
      return new Identity(
          span.path(), span.start(), span.end(), diagnostic.id(), diagnostic.message());
    }
  }

  private DiagnosticMerger() {}

  /** One program's problems, in source order. Kiln's own wording wins, since it has the fixes. */
  public static List<Diagnostic> merge(List<Diagnostic> own, List<List<Diagnostic>> byDevice) {
    Map<Line, List<Diagnostic>> lines = new HashMap<>();
    own.forEach(
        known -> lines.computeIfAbsent(Line.of(known), key -> new ArrayList<>()).add(known));
    for (List<Diagnostic> reported : byDevice) {
      List<Diagnostic> unpaired = new ArrayList<>(reported);
      for (BiPredicate<Diagnostic, Diagnostic> alike : LIKENESSES) {
        unpaired.removeIf(
            added -> pair(lines.getOrDefault(Line.of(added), List.of()), added, alike));
      }
      unpaired.forEach(
          added -> lines.computeIfAbsent(Line.of(added), key -> new ArrayList<>()).add(added));
    }
    return inSourceOrder(lines.values().stream().flatMap(List::stream));
  }

  /** The problems of several programs, in source order, with those of a shared header once. */
  public static List<Diagnostic> distinct(Stream<Diagnostic> diagnostics) {
    return inSourceOrder(distinctAsFound(diagnostics).stream());
  }

  /** As {@link #distinct}, but each stays where it first came. */
  public static List<Diagnostic> distinctAsFound(Stream<Diagnostic> diagnostics) {
    Map<Identity, Diagnostic> found = new LinkedHashMap<>();
    diagnostics.forEach(each -> found.merge(Identity.of(each), each, DiagnosticMerger::joined));
    return List.copyOf(found.values());
  }

  /** Whether Kiln's front end found it, whatever drivers did. */
  public static boolean isKilnsOwn(Diagnostic diagnostic) {
    return !diagnostic.id().startsWith("driver-");
  }

  private static boolean pair(
      List<Diagnostic> line, Diagnostic added, BiPredicate<Diagnostic, Diagnostic> alike) {
    for (int index = 0; index < line.size(); index++) {
      Diagnostic known = line.get(index);
      if (Collections.disjoint(known.devices(), added.devices())
          && canMerge(known, added)
          && alike.test(known, added)) {
        line.set(index, joined(known, added));
        return true;
      }
    }
    return false;
  }

  /** A failure of the whole build stands on the first line, but is not about it. */
  private static boolean canMerge(Diagnostic known, Diagnostic added) {
    boolean isFailure =
        known.id().equals(DriverInput.FAILURE_ID) || added.id().equals(DriverInput.FAILURE_ID);
    return !isFailure || known.message().equals(added.message());
  }

  private static Diagnostic joined(Diagnostic known, Diagnostic added) {
    List<Note> notes = new ArrayList<>(known.notes());
    if (!known.message().equals(added.message())) {
      notes.add(
          new Note(String.join(", ", added.devices()) + ": " + added.message(), added.span()));
    }
    return known
        .withSeverity(Collections.min(List.of(known.severity(), added.severity())))
        .withNotes(notes)
        .withDevices(
            Stream.concat(known.devices().stream(), added.devices().stream()).distinct().toList());
  }

  private static boolean overlap(Diagnostic first, Diagnostic second) {
    return first.span().start() <= second.span().end()
        && second.span().start() <= first.span().end();
  }

  private static List<Diagnostic> inSourceOrder(Stream<Diagnostic> diagnostics) {
    return diagnostics
        .sorted(
            Comparator.comparing((Diagnostic each) -> each.span().path())
                .thenComparingInt(each -> each.span().start()))
        .toList();
  }
}

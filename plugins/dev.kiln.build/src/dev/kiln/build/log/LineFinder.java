package dev.kiln.build.log;

import dev.kiln.build.log.LogPlace.Echo;
import dev.kiln.lang.source.SourceFile;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the real line of each place in one log. The echoed source line is trusted over the number:
 * where no numbering leads to it, it is sought in all the files.
 */
final class LineFinder {
  private static final Pattern QUOTED_NAME = Pattern.compile("['\"`]([A-Za-z_]\\w*)['\"]");

  /** The lines of {@code file} stand {@code shift} further down in the text called {@code name}. */
  private record Alignment(String name, SourceFile file, int shift) {
    static Alignment of(LogPlace place, SourceLine line) {
      return new Alignment(place.file(), line.file(), place.line() - line.number());
    }
  }

  private final Numberings numberings;
  private final Collection<SourceFile> files;
  private final List<LogEntry> entries;
  private @Nullable Map<String, List<SourceLine>> linesByEssence;
  private @Nullable Set<Alignment> alignments;
  private @Nullable Map<SourceLine, Integer> flattenedNumbers;

  LineFinder(Numberings numberings, Collection<SourceFile> files, List<LogEntry> entries) {
    this.numberings = numberings;
    this.files = files;
    this.entries = entries;
  }

  /** One line if it is certain, several if the log cannot tell them apart, none if it is lost. */
  List<SourceLine> find(LogPlace place, String message) {
    List<SourceLine> candidates = candidates(place);
    if (candidates.size() <= 1) {
      return candidates;
    }
    if (place.echo() != null) {
      return nearestFirst(
          narrowed(candidates, line -> alignments().contains(Alignment.of(place, line))), place);
    }
    // Drivers that echo nothing are clang's own, which honours #line.
    Matcher name = QUOTED_NAME.matcher(message);
    String word = name.find() ? name.group(1) : "";
    return narrowed(candidates, line -> line.text().contains(word)).subList(0, 1);
  }

  private List<SourceLine> candidates(LogPlace place) {
    List<SourceLine> readings = numberings.readings(place);
    Echo echo = place.echo();
    String essence = echo == null ? "" : SourceLine.essence(echo.text());
    if (essence.isEmpty()) {
      return readings;
    }
    Predicate<SourceLine> isEchoed = line -> SourceLine.essence(line.text()).equals(essence);
    List<SourceLine> confirmed = readings.stream().filter(isEchoed).limit(1).toList();
    if (!confirmed.isEmpty()) {
      return confirmed;
    }
    if (!numberings.isMainSource(place.file())) {
      List<SourceFile> named = numberings.filesNamed(place.file());
      List<SourceLine> moved =
          linesSpelled(essence).stream().filter(line -> named.contains(line.file())).toList();
      return moved.isEmpty() ? readings : moved;
    }
    List<SourceLine> flattened = numberings.flattened();
    int index = place.line() - 1;
    return index >= 0 && index < flattened.size() && isEchoed.test(flattened.get(index))
        ? List.of(flattened.get(index))
        : linesSpelled(essence);
  }

  private List<SourceLine> linesSpelled(String essence) {
    if (linesByEssence == null) {
      linesByEssence =
          files.stream()
              .flatMap(SourceLine::allOf)
              .collect(Collectors.groupingBy(line -> SourceLine.essence(line.text())));
    }
    return linesByEssence.getOrDefault(essence, List.of());
  }

  /** What the log's certain places say about where each file starts. */
  private Set<Alignment> alignments() {
    if (alignments == null) {
      alignments =
          entries.stream()
              .<Alignment>mapMulti(
                  (entry, found) -> {
                    LogPlace place = entry.place();
                    List<SourceLine> lines = place == null ? List.of() : candidates(place);
                    if (place != null && lines.size() == 1) {
                      found.accept(Alignment.of(place, lines.get(0)));
                    }
                  })
              .collect(Collectors.toSet());
    }
    return alignments;
  }

  private List<SourceLine> nearestFirst(List<SourceLine> candidates, LogPlace place) {
    Map<SourceLine, Integer> numbers = flattenedNumbers();
    return candidates.stream()
        .sorted(
            Comparator.comparingInt(
                line -> Math.abs(numbers.getOrDefault(line, Integer.MAX_VALUE) - place.line())))
        .toList();
  }

  private Map<SourceLine, Integer> flattenedNumbers() {
    if (flattenedNumbers == null) {
      Map<SourceLine, Integer> numbers = new HashMap<>();
      numberings.flattened().forEach(line -> numbers.put(line, numbers.size() + 1));
      flattenedNumbers = numbers;
    }
    return flattenedNumbers;
  }

  private static List<SourceLine> narrowed(List<SourceLine> lines, Predicate<SourceLine> likely) {
    List<SourceLine> kept = lines.stream().filter(likely).toList();
    return kept.isEmpty() ? lines : kept;
  }
}

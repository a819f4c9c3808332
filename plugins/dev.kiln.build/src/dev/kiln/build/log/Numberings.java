package dev.kiln.build.log;

import dev.kiln.lang.Program;
import dev.kiln.lang.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which a driver may have counted to a line. Some honour {@code #line} and some do not,
 * and a host may have joined the sources or pasted the headers in, so all readings are offered.
 */
final class Numberings {
  private static final Pattern LINE_DIRECTIVE =
      Pattern.compile("(?m)^[ \\t]*#[ \\t]*(?:line[ \\t]+)?(\\d{1,9})(?:[ \\t]+\"(.*?)\")?");
  private static final Pattern INCLUDE = Pattern.compile("\\s*#\\s*include\\s*[\"<](.+?)[\">].*");
  private static final Pattern DRIVERS_OWN =
      Pattern.compile("<(built-in|command line|scratch space|unknown)>|.*\\.(h|inc|hpp)");

  /** Lines {@code first} to {@code last}, which {@code #line} numbered from {@code claimed}. */
  private record Stretch(SourceFile file, int first, int last, int claimed, String name) {
    Stream<SourceLine> lineClaiming(int line) {
      long real = (long) first + line - claimed;
      return real >= first && real <= last ? SourceLine.ifPresent(file, real) : Stream.empty();
    }
  }

  private final Collection<SourceFile> files;
  private final List<SourceFile> sources;
  private final Map<String, List<SourceFile>> filesByName = new HashMap<>();
  private @Nullable List<Stretch> stretches;
  private @Nullable List<SourceLine> flattened;

  Numberings(Program program, Map<Path, SourceFile> files) {
    this.files = files.values();
    this.sources = program.sources().stream().map(files::get).filter(Objects::nonNull).toList();
  }

  /** The lines that a place could mean, the likeliest first. */
  List<SourceLine> readings(LogPlace place) {
    List<SourceFile> named = filesNamed(place.file());
    List<SourceLine> claimed =
        stretches().stream()
            .filter(stretch -> applies(stretch, place.file(), named))
            .flatMap(stretch -> stretch.lineClaiming(place.line()))
            .toList();
    Stream<SourceLine> counted =
        isMainSource(place.file())
            ? joined(place.line())
            : named.stream().flatMap(file -> SourceLine.ifPresent(file, place.line()));
    return Stream.concat(claimed.stream(), counted).distinct().toList();
  }

  /** Whether the name is the driver's own for the text that the host passed. */
  boolean isMainSource(String name) {
    return filesNamed(name).isEmpty()
        && !DRIVERS_OWN.matcher(name).matches()
        && stretches().stream()
            .noneMatch(stretch -> stretch.name().equals(name) && !name.isEmpty());
  }

  /** The sources with each header pasted in place of its first {@code #include}. */
  List<SourceLine> flattened() {
    if (flattened == null) {
      List<SourceLine> lines = new ArrayList<>();
      Set<SourceFile> seen = new HashSet<>(sources);
      sources.forEach(source -> flatten(source, seen, lines));
      flattened = lines;
    }
    return flattened;
  }

  /** The files whose paths end most like a path on this machine or on another. */
  List<SourceFile> filesNamed(String name) {
    return filesByName.computeIfAbsent(name, this::filesEndingLike);
  }

  private List<SourceFile> filesEndingLike(String name) {
    List<String> parts = new ArrayList<>();
    for (String part : name.split("[/\\\\]", -1)) {
      if (part.equals("..") && !parts.isEmpty()) {
        parts.remove(parts.size() - 1);
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    for (int dropped = 0; dropped < parts.size(); dropped++) {
      String ending = "/" + String.join("/", parts.subList(dropped, parts.size()));
      List<SourceFile> found =
          files.stream()
              .filter(file -> ("/" + file.path()).replace('\\', '/').endsWith(ending))
              .toList();
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }

  private boolean applies(Stretch stretch, String name, List<SourceFile> named) {
    if (!stretch.name().isEmpty()) {
      return stretch.name().equals(name);
    }
    return isMainSource(name) ? sources.contains(stretch.file()) : named.contains(stretch.file());
  }

  private Stream<SourceLine> joined(int line) {
    int left = line;
    for (SourceFile source : sources) {
      if (left <= linesOf(source)) {
        return SourceLine.ifPresent(source, left);
      }
      left -= linesOf(source);
    }
    return Stream.empty();
  }

  private void flatten(SourceFile file, Set<SourceFile> seen, List<SourceLine> lines) {
    for (SourceLine line : SourceLine.allOf(file).limit(linesOf(file)).toList()) {
      Matcher include = INCLUDE.matcher(line.text());
      List<SourceFile> headers = include.matches() ? filesNamed(include.group(1)) : List.of();
      if (!headers.isEmpty() && seen.add(headers.get(0))) {
        flatten(headers.get(0), seen, lines);
      } else {
        lines.add(line);
      }
    }
  }

  private List<Stretch> stretches() {
    if (stretches == null) {
      stretches = files.stream().flatMap(file -> stretchesOf(file).stream()).toList();
    }
    return stretches;
  }

  private static List<Stretch> stretchesOf(SourceFile file) {
    List<Stretch> found = new ArrayList<>();
    Matcher directive = LINE_DIRECTIVE.matcher(file.text());
    String name = "";
    boolean more = directive.find();
    while (more) {
      int first = file.lineOf(directive.start()) + 1;
      int claimed = Integer.parseInt(directive.group(1));
      name = directive.group(2) == null ? name : directive.group(2).replace("\\\\", "\\");
      more = directive.find();
      int last = more ? file.lineOf(directive.start()) : file.lineCount();
      found.add(new Stretch(file, first, last, claimed, name));
    }
    return found;
  }

  /** A last line break ends a line; it does not start another. */
  private static int linesOf(SourceFile file) {
    return file.lineCount() - (file.lineStart(file.lineCount()) == file.text().length() ? 1 : 0);
  }
}

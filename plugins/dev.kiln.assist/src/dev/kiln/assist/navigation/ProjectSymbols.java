package dev.kiln.assist.navigation;

import dev.kiln.assist.names.NameKind;
import dev.kiln.assist.reading.Outline;
import dev.kiln.assist.reading.OutlineItem;
import dev.kiln.lang.Analysis;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.targets.Target;
import dev.kiln.project.FileChecker;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Everything that a project declares outside functions, for Open Symbol. */
public final class ProjectSymbols {
  private ProjectSymbols() {}

  /**
   * The symbols of all programs under a folder, by file and offset. Enumerators are among them, and
   * fields and prototypes are not.
   *
   * @param hint if not empty, only files that have this text, in any case, are looked at
   */
  public static List<OutlineItem> under(
      FileChecker checker, Path folder, String hint, Target target, Cancellation cancellation) {
    Project project =
        new Project(checker, List.of(folder), checker.finder().under(folder), target, cancellation);
    Pattern wanted = Pattern.compile(hint, Pattern.LITERAL | Pattern.CASE_INSENSITIVE);
    List<SourceFile> files =
        project.filesMentioning(project.programs(), "").parallelStream()
            .filter(file -> wanted.matcher(file.text()).find())
            .toList();
    Map<Path, List<OutlineItem>> outlines = new ConcurrentHashMap<>();
    project.covering(files, project.programs()).parallelStream()
        .map(project::analyze)
        .forEach(analysis -> addOutlines(analysis, outlines));
    return new TreeMap<>(outlines)
        .values().stream()
            .flatMap(List::stream)
            .flatMap(item -> Stream.concat(Stream.of(item), item.children().stream()))
            .filter(item -> !item.isPrototype() && item.kind() != NameKind.FIELD)
            .toList();
  }

  private static void addOutlines(Analysis analysis, Map<Path, List<OutlineItem>> outlines) {
    for (SourceFile file : analysis.preprocessed().files()) {
      if (file.path().isAbsolute()) {
        outlines.computeIfAbsent(file.path(), path -> Outline.of(analysis, path));
      }
    }
  }
}

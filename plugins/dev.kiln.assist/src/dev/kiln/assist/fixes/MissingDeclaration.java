package dev.kiln.assist.fixes;

import dev.kiln.assist.names.NameKind;
import dev.kiln.assist.names.Subjects;
import dev.kiln.assist.reading.Outline;
import dev.kiln.assist.reading.OutlineItem;
import dev.kiln.lang.Analysis;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.source.TextEdit;
import dev.kiln.project.CheckedFile;
import dev.kiln.project.FileChecker;
import dev.kiln.project.ProjectFiles;
import dev.kiln.project.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Offers to include the header that declares a name which is used undeclared. */
record MissingDeclaration(FileChecker checker, CheckedFile file) {
  private static final int MOST_TRIED = 12;
  private static final int MOST_OFFERS = 3;
  private static final Pattern HEADER = Pattern.compile("(?i).*\\.(h|cl|clh|hcl|inc)");

  List<Fix> includesFor(Diagnostic diagnostic) {
    Span word = Subjects.wordAt(diagnostic.span().file(), diagnostic.span().start());
    String name = word.text();
    if (!isAboutUnknownName(diagnostic) || name.isEmpty()) {
      return List.of();
    }
    return candidates()
        .filter(header -> mentions(header, name))
        .limit(MOST_TRIED)
        .filter(header -> declares(header, name))
        .limit(MOST_OFFERS)
        .map(header -> include(header, word.start()))
        .toList();
  }

  static boolean isAboutUnknownName(Diagnostic diagnostic) {
    return diagnostic.id().matches("undeclared-name|unknown-type");
  }

  /** Headers come before .cl files, since they are meant to be included. */
  private Stream<Path> candidates() {
    Set<Path> used =
        file.analysis().preprocessed().files().stream()
            .map(SourceFile::path)
            .collect(Collectors.toSet());
    Predicate<Path> isCandidate =
        path -> HEADER.matcher(path.toString()).matches() && !used.contains(path);
    return Stream.concat(
            file.program().includeFolders().stream()
                .flatMap(folder -> ProjectFiles.in(folder, isCandidate).stream()),
            ProjectFiles.under(checker.finder().rootOf(file.path()), isCandidate).stream())
        .distinct()
        .sorted(Comparator.comparing(ProjectFiles::isKernelFile));
  }

  private boolean mentions(Path header, String name) {
    try {
      return checker.sources().read(header).text().contains(name);
    } catch (IOException e) {
      return false;
    }
  }

  private boolean declares(Path header, String name) {
    Program alone = Settings.of(file.program()).toProgram(List.of(header));
    Analysis analysis =
        checker.analyze(alone, file.analysis().target(), CheckSettings.DEFAULT, Cancellation.NEVER);
    List<OutlineItem> items = Outline.of(analysis, header);
    return items.stream().noneMatch(item -> item.kind() == NameKind.KERNEL)
        && items.stream()
            .flatMap(
                item ->
                    item.kind() == NameKind.ENUM
                        ? Stream.concat(Stream.of(item), item.children().stream())
                        : Stream.of(item))
            .anyMatch(item -> item.name().equals(name));
  }

  private Fix include(Path header, int use) {
    String name =
        Stream.concat(
                Stream.of(file.path().resolveSibling("")), file.program().includeFolders().stream())
            .filter(folder -> Objects.equals(folder.getRoot(), header.getRoot()))
            .map(folder -> folder.relativize(header))
            .min(Comparator.comparingInt(Path::getNameCount))
            .orElse(header)
            .toString()
            .replace(File.separatorChar, '/');
    SourceFile source = file.source();
    int at = insertionPoint(source, use);
    String directive = "#include \"" + name + "\"";
    String lineEnd = source.text().contains("\r\n") ? "\r\n" : "\n";
    return new Fix(
        "Add " + directive, List.of(new TextEdit(source.span(at, at), directive + lineEnd)));
  }

  /** After the opening includes that no {@code #if} holds, or else after a leading comment. */
  private static int insertionPoint(SourceFile source, int use) {
    int point = 0;
    int depth = 0;
    String previous = "";
    for (RawToken token : Lexer.tokenize(source.text().substring(0, use))) {
      int nextLine = source.lineOf(token.end()) + 1;
      boolean isLeadingComment =
          token.kind().isComment()
              && previous.isEmpty()
              && nextLine <= source.lineCount()
              && source.lineStart(nextLine) == source.lineEnd(nextLine);
      if (!token.kind().isComment() && !token.inDirective()) {
        break;
      }
      if (previous.equals("#")) {
        depth += token.text().startsWith("if") ? 1 : token.text().equals("endif") ? -1 : 0;
      }
      if ((isLeadingComment
              || (previous.equals("#") && token.text().equals("include") && depth == 0))
          && nextLine <= source.lineCount()) {
        point = source.lineStart(nextLine);
      }
      previous = token.kind().isComment() ? previous : token.text();
    }
    return point;
  }
}

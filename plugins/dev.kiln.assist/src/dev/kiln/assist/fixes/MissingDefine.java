package dev.kiln.assist.fixes;

import dev.kiln.assist.names.Subjects;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.project.CheckedFile;
import dev.kiln.project.ConfigurationFixes;
import dev.kiln.project.FileChecker;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Offers to define, for an unknown name, the macro that the host most likely passes with -D. */
record MissingDefine(FileChecker checker, CheckedFile file) {
  private static final Pattern MACRO_NAME = Pattern.compile("[A-Z][A-Z0-9_]*");
  private static final Pattern TEST =
      Pattern.compile("\\s*#\\s*(?:ifdef\\s+|if\\s+defined\\s*\\(?\\s*)(\\w+)[\\s)]*(?:/[/*].*)?");
  private static final Pattern INCLUDE = Pattern.compile("(?m)^\\s*#\\s*include\\b");

  List<Fix> fixesFor(Diagnostic diagnostic) {
    if (!MissingDeclaration.isAboutUnknownName(diagnostic)) {
      return List.of();
    }
    String name = Subjects.wordAt(diagnostic.span().file(), diagnostic.span().start()).text();
    List<String> macros =
        Stream.concat(
                guardsOfSkippedIncludes(diagnostic.span()),
                isAboutConstant(diagnostic) ? Stream.of(name) : Stream.empty())
            .distinct()
            .toList();
    Program program = file.program();
    return ConfigurationFixes.of(
            program, checker.finder().configurationOf(program.sources().get(0)))
        .stream()
        .flatMap(fixes -> macros.stream().map(fixes::define))
        .toList();
  }

  static boolean isAboutConstant(Diagnostic diagnostic) {
    return diagnostic.id().equals("undeclared-name")
        && MACRO_NAME.matcher(diagnostic.span().text()).matches();
  }

  /** The macros for want of which an {@code #include} above the use was skipped. */
  private Stream<String> guardsOfSkippedIncludes(Span use) {
    SourceFile source = file.source();
    return file.analysis().preprocessed().inactiveRegions(file.path()).stream()
        .filter(skipped -> skipped.end() <= use.start() && skipped.line() > 1)
        .filter(skipped -> INCLUDE.matcher(skipped.text()).find())
        .map(
            skipped ->
                source.span(
                    source.lineStart(skipped.line() - 1), source.lineEnd(skipped.line() - 1)))
        .map(condition -> TEST.matcher(condition.text()))
        .filter(Matcher::matches)
        .map(test -> test.group(1));
  }
}

package dev.kiln.run.host;

import dev.kiln.lang.Program;
import dev.kiln.lang.preprocessor.Include;
import dev.kiln.lang.targets.Version;
import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.expression.Lane;
import dev.kiln.run.lowering.LoweredRun;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes the call that builds the program from its files. */
final class BuildCode {
  private BuildCode() {}

  static List<String> of(
      LoweredRun run, Statements language, ExpressionCode expressions, Omissions omissions) {
    RunFile file = run.file();
    Program program = run.analysis().program();
    Run.ProgramTable table = file.run().program();
    List<Include> includes = run.analysis().preprocessed().includes();
    if (includes.stream().anyMatch(include -> program.ignoreIncludes().contains(include.name()))) {
      throw Omissions.refusal(
          table.sources().get(0),
          "'ignore_includes', since a driver cannot skip an #include; put it under an #ifdef");
    }
    if (table.binary() != null) {
      omissions.add(
          table.binary(),
          "the program builds from the sources, not from " + table.binary().value());
    }
    List<Path> files =
        Stream.concat(program.forcedIncludes().stream(), program.sources().stream()).toList();
    // A driver gets the sources as text, so it does not know to look beside them.
    List<String> folders =
        includes.isEmpty()
            ? List.of()
            : Stream.concat(
                    files.stream().map(source -> source.resolveSibling("")),
                    program.includeFolders().stream())
                .map(folder -> DataCode.pathOf(folder, file))
                .distinct()
                .toList();
    if (!(language instanceof JavaStatements)
        && folders.stream().anyMatch(folder -> folder.contains(" "))) {
      omissions.add(
          table.sources().get(0),
          "an include folder has a space in its name, so PoCL will not find it");
    }
    List<String> options = new ArrayList<>(program.options());
    if (options.stream().noneMatch(option -> option.startsWith("-cl-std="))) {
      options.add(Version.DEFAULT.option());
    }
    List<String> lines = defines(run, language, expressions);
    lines.addAll(
        language.build(
            files.stream().map(source -> DataCode.pathOf(source, file)).toList(),
            folders,
            String.join(" ", options)));
    return lines;
  }

  /** A define that takes a whole-numbered param follows the program's constant for it. */
  private static List<String> defines(
      LoweredRun run, Statements language, ExpressionCode expressions) {
    List<String> lines = new ArrayList<>();
    StringBuilder format = new StringBuilder();
    List<String> numbers = new ArrayList<>();
    for (Map.Entry<String, String> define : run.analysis().program().defines().entrySet()) {
      String text = define.getValue().replace("%", "%%");
      if (run.file().run().program().defines().get(define.getKey()) instanceof Value.Table table
          && table.get("param") instanceof Value.Text param) {
        Lane value = run.scope().number(param);
        if (value.scalar() != Scalar.LONG) {
          lines.add(
              language.comment("Keep the define " + define.getKey() + " equal to its param."));
        } else if (text.equals(Long.toString(value.at(0)))) { // Unless an option overrode it.
          numbers.add(expressions.number(param).text());
          text = language.wholeFormat();
        }
      }
      format.append("#define ").append(define.getKey()).append(" ").append(text).append("\n");
    }
    lines.addAll(
        numbers.isEmpty()
            ? List.of(language.fixedDefines(format.toString().replace("%%", "%")))
            : language.formattedDefines(format.toString(), numbers));
    return lines;
  }
}

package dev.kiln.run.lowering;

import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Sources;
import dev.kiln.project.BuildOptions;
import dev.kiln.project.KilnToml;
import dev.kiln.project.ProgramFinder;
import dev.kiln.project.Settings;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.files.DataFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Layers a run's program: kiln.toml, then the run file, then the caller's options. */
public record Programs(Sources sources, ProgramFinder finder) {

  public Program of(RunFile file, Params params, Settings options) throws Rejection {
    if (!file.diagnostics().isEmpty()) {
      throw new Rejection(file.diagnostics());
    }
    params.checkOverrides(file.document());
    List<Path> paths = new ArrayList<>();
    for (Value.Text source : file.run().program().sources()) {
      paths.add(readable(file, source));
    }
    List<Diagnostic> errors =
        finder.configurationOf(paths.get(0)).map(KilnToml::diagnostics).orElse(List.of()).stream()
            .filter(Diagnostic::isError)
            .toList();
    if (!errors.isEmpty()) {
      throw new Rejection(errors);
    }
    Settings settings = file.settings();
    for (Map.Entry<String, Value> define : file.run().program().defines().entrySet()) {
      if (define.getValue() instanceof Value.Table table
          && table.get("param") instanceof Value.Text param) {
        try {
          String option = "-D" + define.getKey() + "=" + params.literal(param.value());
          settings = BuildOptions.parse(List.of(option), paths.get(0)).over(settings);
        } catch (IllegalArgumentException e) {
          throw RunError.atKey(table, "bad-name", String.valueOf(e.getMessage()));
        }
      }
    }
    return options.over(settings).over(finder.of(paths));
  }

  private Path readable(RunFile file, Value.Text source) {
    try {
      return sources.read(file.resolve(source)).path();
    } catch (IOException e) {
      throw RunError.at(
          source, "missing-source", "cannot read " + source.value() + ": " + DataFiles.reason(e));
    }
  }
}

package dev.kiln.cli;

import dev.kiln.build.DriverInput;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Sources;
import dev.kiln.project.ProgramFinder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code kiln log}. */
@Command(
    name = "log",
    description = "Put a build log made elsewhere onto the real files and lines.")
final class LogCommand implements Subcommand {
  @Mixin private BuildOptionsMixin buildOptions = new BuildOptionsMixin();
  @Mixin private OutputMixin output = new OutputMixin();

  @Parameters(index = "0", paramLabel = "LOG", description = "The log, or - for standard input.")
  private Path log = Path.of("");

  @Parameters(index = "1", paramLabel = "FILE", description = "The source that was built.")
  private Path file = Path.of("");

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    byte[] text =
        log.toString().equals("-")
            ? terminal.in().readAllBytes()
            : Files.readAllBytes(terminal.resolve(log));
    Sources sources = Sources.disk();
    ProgramFinder finder = new ProgramFinder(sources, buildOptions.settings(terminal));
    DriverInput input =
        DriverInput.read(finder.named(terminal.resolve(file)).get(0), finder, sources);
    List<Diagnostic> diagnostics =
        input.mapper().map(new String(text, StandardCharsets.UTF_8)).diagnostics();
    if (diagnostics.isEmpty()) {
      terminal.err().println("kiln: the log holds no error or warning in a form that Kiln knows");
    }
    return output.report(terminal, diagnostics);
  }
}

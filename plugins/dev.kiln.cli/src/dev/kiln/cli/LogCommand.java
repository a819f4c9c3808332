package dev.kiln.cli;

import dev.kiln.build.DriverInput;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Sources;
import dev.kiln.project.FileChecker;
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
    FileChecker checker = new FileChecker(Sources.disk(), buildOptions.settings(terminal));
    NamedCode code = NamedCode.of(List.of(file), terminal, checker.finder());
    if (code.hasBadSettings()) {
      return output.report(terminal, code.settingsProblems());
    }
    List<Program> programs = code.programs(checker);
    if (programs.size() > 1 && Files.isDirectory(terminal.resolve(file))) {
      throw new UsageException(
          file + " holds " + programs.size() + " programs; name the one that was built");
    }
    DriverInput input = DriverInput.read(programs.get(0), checker.finder(), checker.sources());
    List<Diagnostic> diagnostics = input.mapper().map(readLog(terminal)).diagnostics();
    if (diagnostics.isEmpty()) {
      terminal.err().println("kiln: the log holds no error or warning in a form that Kiln knows");
    }
    return output.report(terminal, diagnostics);
  }

  private String readLog(Terminal terminal) throws IOException {
    if (log.toString().equals("-")) {
      return new String(terminal.in().readAllBytes(), StandardCharsets.UTF_8);
    }
    Path path = terminal.resolve(log);
    if (Files.isDirectory(path)) {
      throw new UsageException(log + " is a folder; name the file that holds the log");
    }
    return new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
  }
}

package dev.kiln.cli;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.run.Runner;
import dev.kiln.run.host.HostLanguage;
import dev.kiln.run.host.HostProgram;
import dev.kiln.run.lowering.Rejection;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * {@code kiln host}. Standard output holds the program alone, so diagnostics go to standard error.
 */
@Command(name = "host", description = "Write a program that does what a run file does.")
final class HostCommand implements Subcommand {
  @Mixin private RunFileMixin runFile = new RunFileMixin();
  @Mixin private BuildOptionsMixin buildOptions = new BuildOptionsMixin();

  @Option(
      names = "--lang",
      required = true,
      paramLabel = "c|java|python",
      description = "C (which is C++ too), Java with JOCL, or Python with PyOpenCL.")
  private HostLanguage language = HostLanguage.C;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    List<Diagnostic> diagnostics;
    try {
      HostProgram program =
          HostProgram.generate(
              Runner.onDisk(),
              runFile.read(terminal),
              runFile.overrides(),
              buildOptions.settings(terminal),
              language,
              Cancellation.NEVER);
      terminal.out().print(program.text());
      diagnostics = program.omissions();
    } catch (Rejection e) {
      diagnostics = e.diagnostics();
    }
    Terminal errors =
        new Terminal(
            terminal.workingFolder(),
            terminal.in(),
            terminal.outBytes(),
            terminal.err(),
            terminal.err());
    diagnostics.forEach(new DiagnosticPrinter(errors)::print);
    return Failures.statusOf(diagnostics);
  }
}

package dev.kiln.cli;

import dev.kiln.cli.lsp.KilnServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code kiln lsp}. */
@Command(name = "lsp", description = "Serve an editor on standard input and output.")
final class LspCommand implements Subcommand {
  @Option(names = "--stdio", hidden = true, description = "Accepted because some clients add it.")
  boolean usesStandardStreams;

  @Override
  public ExitStatus run(Terminal terminal) {
    boolean wasShutDown = KilnServer.serve(terminal.in(), terminal.outBytes());
    // The protocol asks for status 1 when the client leaves without saying so.
    return wasShutDown ? ExitStatus.FINE : ExitStatus.KERNEL_FAILED;
  }
}

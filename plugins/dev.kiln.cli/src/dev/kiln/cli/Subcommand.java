package dev.kiln.cli;

/** One of {@code kiln}'s commands. {@link Failures} explains what it throws. */
interface Subcommand {
  ExitStatus run(Terminal terminal) throws Exception;
}

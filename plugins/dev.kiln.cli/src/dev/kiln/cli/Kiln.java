package dev.kiln.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** The {@code kiln} command. To start quickly, it loads only the subcommand that is named. */
public final class Kiln {
  private static final List<String> COMMANDS =
      List.of("check", "devices", "build", "log", "run", "tune", "layout", "host", "lsp");

  private Kiln() {}

  public static void main(String[] arguments) {
    Locale.setDefault(Locale.ROOT);
    Terminal terminal =
        Terminal.of(Path.of(""), System.in, new FileOutputStream(FileDescriptor.out), System.err);
    System.exit(run(terminal, List.of(arguments)).code());
  }

  /** Runs one command line in this process. */
  public static ExitStatus run(Terminal terminal, List<String> arguments) {
    try {
      return dispatch(terminal, arguments);
    } catch (Exception | Error failure) {
      terminal.out().flush();
      return Failures.report(failure, terminal.err());
    } finally {
      terminal.out().flush();
      terminal.err().flush();
    }
  }

  private static ExitStatus dispatch(Terminal terminal, List<String> arguments) throws Exception {
    if (arguments.isEmpty()) {
      terminal.err().print(overview());
      return ExitStatus.WRONG_USAGE;
    }
    String name = arguments.get(0);
    List<String> rest = arguments.subList(1, arguments.size());
    if (name.equals("help") && !rest.isEmpty()) {
      return dispatch(terminal, List.of(rest.get(0), "--help"));
    }
    if (List.of("help", "--help", "-h").contains(name)) {
      terminal.out().print(overview());
      return ExitStatus.FINE;
    }
    if (List.of("--version", "-V").contains(name)) {
      terminal.out().println("kiln " + version());
      return ExitStatus.FINE;
    }
    return execute(terminal, name, rest);
  }

  private static ExitStatus execute(Terminal terminal, String name, List<String> arguments)
      throws Exception {
    Subcommand command = create(name);
    CommandLine line = new CommandLine(command).setCommandName("kiln " + name);
    line.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    line.getCommandSpec()
        .addOption(
            OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this.").build());
    boolean takesBuildOptions = line.getCommandSpec().findOption(BuildOptionsMixin.CARRIER) != null;
    List<String> words = takesBuildOptions ? BuildOptionsMixin.wrap(arguments) : arguments;
    try {
      line.parseArgs(words.toArray(String[]::new));
    } catch (ParameterException e) {
      throw new UsageException(e.getMessage() + "; see kiln " + name + " --help");
    }
    if (line.isUsageHelpRequested()) {
      line.usage(terminal.out(), CommandLine.Help.Ansi.OFF);
      return ExitStatus.FINE;
    }
    return command.run(terminal);
  }

  private static String overview() {
    StringBuilder text = new StringBuilder("Usage: kiln COMMAND [ARGUMENT...]\n\n");
    for (String name : COMMANDS) {
      String[] about =
          create(name).getClass().getAnnotation(CommandLine.Command.class).description();
      text.append("  ")
          .append(name)
          .append(" ".repeat(9 - name.length()))
          .append(about[0])
          .append('\n');
    }
    return text.append("\nkiln COMMAND --help describes a command.\n").toString();
  }

  private static String version() {
    return Optional.ofNullable(Kiln.class.getPackage().getImplementationVersion())
        .orElse("(development build)");
  }

  private static Subcommand create(String name) {
    return switch (name) {
      case "check" -> new CheckCommand();
      case "devices" -> new DevicesCommand();
      case "build" -> new BuildCommand();
      case "log" -> new LogCommand();
      case "run" -> new RunCommand();
      case "tune" -> new TuneCommand();
      case "layout" -> new LayoutCommand();
      case "host" -> new HostCommand();
      case "lsp" -> new LspCommand();
      default ->
          throw new UsageException(
              "'" + name + "' is not a command; try " + String.join(", ", COMMANDS));
    };
  }
}

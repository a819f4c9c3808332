package dev.kiln.cli;

import dev.kiln.project.BuildOptions;
import dev.kiln.project.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * The options of {@code clBuildProgram}. They are an open set whose order matters, which picocli
 * cannot describe, so {@link #wrap} hands each word to one hidden option.
 */
@Command(
    footerHeading = "%nBuild options, as for clBuildProgram:%n",
    footer = {
      "  -I FOLDER         Search FOLDER for included files.",
      "  -D NAME[=TEXT]    Define a macro.",
      "  -include FILE     Read FILE before the sources.",
      "  -cl-std=VERSION   CL1.0, CL1.1, CL1.2 (the default), CL2.0 or CL3.0.",
      "  -cl-..., -w, ...  Any other option, passed on to drivers."
    })
final class BuildOptionsMixin {
  static final String CARRIER = "--build-option";

  private static final Pattern BUILD_OPTION =
      Pattern.compile("-(?:[IDUWOfm].*|[wgxs]|g\\w+|include|\\w+-.+)", Pattern.DOTALL);
  private static final Set<String> VALUE_FOLLOWS =
      Set.of("-I", "-D", "-U", "-include", "-x", "-s", "-mllvm");

  @Option(names = CARRIER, hidden = true)
  private List<String> words = new ArrayList<>();

  /** The options given, to go over those of kiln.toml. */
  Settings settings(Terminal terminal) {
    try {
      return BuildOptions.parse(words, terminal.workingFolder());
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }

  static List<String> wrap(List<String> arguments) {
    List<String> wrapped = new ArrayList<>();
    boolean isValue = false;
    boolean optionsEnded = false;
    for (String argument : arguments) {
      optionsEnded |= argument.equals("--");
      boolean isBuildOption =
          !optionsEnded && (isValue || BUILD_OPTION.matcher(argument).matches());
      wrapped.add(isBuildOption ? CARRIER + "=" + argument : argument);
      isValue = !isValue && VALUE_FOLLOWS.contains(argument);
    }
    return wrapped;
  }
}

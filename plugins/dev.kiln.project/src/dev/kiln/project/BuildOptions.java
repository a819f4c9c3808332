package dev.kiln.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Reads the options of {@code clBuildProgram}, plus {@code -include FILE}. Every method throws
 * {@link IllegalArgumentException}, with a message for the user, if they are malformed.
 */
public final class BuildOptions {
  private static final Pattern MACRO = Pattern.compile("[A-Za-z_$][\\w$]*(\\([\\w$\\s,.]*\\))?");
  private static final List<String> VERSIONS =
      List.of("CL1.0", "CL1.1", "CL1.2", "CL2.0", "CL3.0", "CLC++", "CLC++1.0", "CLC++2021");

  private BuildOptions() {}

  /** Reads one string of options, whose paths are relative to {@code folder}. */
  public static Settings parse(String options, Path folder) {
    return parse(split(options), folder);
  }

  /** Reads options that are already split into words. */
  public static Settings parse(List<String> words, Path folder) {
    List<Path> includeFolders = new ArrayList<>();
    Map<String, String> defines = new LinkedHashMap<>();
    List<Path> forcedIncludes = new ArrayList<>();
    List<String> others = new ArrayList<>();
    for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
      String word = rest.next();
      if (word.startsWith("-I")) {
        includeFolders.add(resolve(folder, argument("-I", word, rest)));
      } else if (word.equals("-include")) {
        forcedIncludes.add(resolve(folder, argument("-include", word, rest)));
      } else if (word.startsWith("-D")) {
        String[] parts = argument("-D", word, rest).split("=", 2);
        defines.put(checkMacroName(parts[0]), parts.length == 2 ? parts[1] : "1");
        others.remove("-U" + Settings.macroName(parts[0]));
      } else if (word.startsWith("-U")) {
        String name = checkMacroName(argument("-U", word, rest));
        defines.keySet().removeIf(define -> Settings.macroName(define).equals(name));
        others.add("-U" + name);
      } else if (word.startsWith("-cl-std")) {
        others.removeIf(other -> other.startsWith("-cl-std="));
        others.add(versionOption(word));
      } else if (word.startsWith("-") || !others.isEmpty()) {
        others.add(word);
      } else {
        throw new IllegalArgumentException(
            "'" + word + "' is not an option; put a value that has spaces in double quotes");
      }
    }
    return new Settings(
        includeFolders.stream().distinct().toList(),
        Collections.unmodifiableMap(defines),
        List.copyOf(forcedIncludes),
        List.of(),
        List.copyOf(others));
  }

  /**
   * Splits at white space. Double quotes group anywhere, and single quotes around a word or a
   * folder, so that {@code -DSEPARATOR=','} stays a character. A backslash escapes only a quote or
   * a space, so that Windows paths need no care.
   */
  public static List<String> split(String options) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    char quote = 0;
    for (int i = 0; i < options.length(); i++) {
      char c = options.charAt(i);
      if (c == '\\' && i + 1 < options.length() && "\"' ".indexOf(options.charAt(i + 1)) >= 0) {
        word.append(options.charAt(++i));
      } else if (quote != 0 && c == quote) {
        quote = 0;
      } else if (quote != 0) {
        word.append(c);
      } else if (c == '"' || (c == '\'' && (word.isEmpty() || "-I".contentEquals(word)))) {
        quote = c;
      } else if (!Character.isWhitespace(c)) {
        word.append(c);
      } else if (!word.isEmpty()) {
        words.add(word.toString());
        word.setLength(0);
      }
    }
    if (quote != 0) {
      throw new IllegalArgumentException("the options have a " + quote + " that is not closed");
    }
    if (!word.isEmpty()) {
      words.add(word.toString());
    }
    return words;
  }

  static String checkMacroName(String name) {
    if (!MACRO.matcher(name).matches()) {
      throw new IllegalArgumentException("'" + name + "' cannot be the name of a macro");
    }
    return name;
  }

  private static String versionOption(String word) {
    String version = word.substring(word.indexOf('=') + 1).toUpperCase(Locale.ROOT);
    if (!word.startsWith("-cl-std=") || !VERSIONS.contains(version)) {
      throw new IllegalArgumentException(
          "'" + word + "' names no version; use -cl-std=CL1.0, CL1.1, CL1.2, CL2.0 or CL3.0");
    }
    return "-cl-std=" + version;
  }

  private static String argument(String option, String word, Iterator<String> rest) {
    if (word.length() > option.length()) {
      return word.substring(option.length());
    }
    if (!rest.hasNext()) {
      throw new IllegalArgumentException(option + " needs a value after it");
    }
    return rest.next();
  }

  private static Path resolve(Path folder, String name) {
    return folder.resolve(name.replace('\\', '/')).toAbsolutePath().normalize();
  }
}

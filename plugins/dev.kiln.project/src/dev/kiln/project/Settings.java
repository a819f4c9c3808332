package dev.kiln.project;

import dev.kiln.lang.Program;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * All of a {@link Program} but its sources. Settings come in layers: kiln.toml, its {@code
 * [[program]]} entry, a run file, the command line.
 */
public record Settings(
    List<Path> includeFolders,
    Map<String, String> defines,
    List<Path> forcedIncludes,
    List<String> ignoreIncludes,
    List<String> options) {

  public static final Settings NONE =
      new Settings(List.of(), Map.of(), List.of(), List.of(), List.of());

  public static Settings of(Program program) {
    return new Settings(
        program.includeFolders(),
        program.defines(),
        program.forcedIncludes(),
        program.ignoreIncludes(),
        program.options());
  }

  public static Settings ofDefines(Map<String, String> defines) {
    return new Settings(List.of(), defines, List.of(), List.of(), List.of());
  }

  /** These settings over others: their folders are searched first, and their values win. */
  public Settings over(Settings lower) {
    Map<String, String> allDefines = new LinkedHashMap<>(lower.defines);
    allDefines.keySet().removeIf(name -> definesOrUndefines(macroName(name)));
    allDefines.putAll(defines);
    List<String> allOptions = new ArrayList<>(lower.options);
    allOptions.removeIf(this::replaces);
    allOptions.addAll(options);
    return new Settings(
        union(includeFolders, lower.includeFolders),
        Collections.unmodifiableMap(allDefines),
        union(lower.forcedIncludes, forcedIncludes),
        union(lower.ignoreIncludes, ignoreIncludes),
        List.copyOf(allOptions));
  }

  /** These settings over a program's own. */
  public Program over(Program program) {
    return over(of(program)).toProgram(program.sources());
  }

  /** The program of these sources, whose own folders end the include path. */
  public Program toProgram(List<Path> sources) {
    List<Path> ownFolders = sources.stream().map(source -> source.resolveSibling("")).toList();
    return new Program(
        List.copyOf(sources),
        union(includeFolders, ownFolders),
        defines,
        forcedIncludes,
        ignoreIncludes,
        options);
  }

  private boolean replaces(String option) {
    if (option.startsWith("-cl-std=")) {
      return options.stream().anyMatch(own -> own.startsWith("-cl-std="));
    }
    if (option.startsWith("-U")) {
      return definesOrUndefines(option.substring(2));
    }
    // Other options repeat harmlessly, or, like -x and -mllvm, belong to the word after them.
    return option.startsWith("-cl-") && options.contains(option);
  }

  private boolean definesOrUndefines(String macro) {
    return options.contains("-U" + macro)
        || defines.keySet().stream().anyMatch(name -> macroName(name).equals(macro));
  }

  /** A define's name without its parameters. */
  static String macroName(String define) {
    int parameters = define.indexOf('(');
    return parameters < 0 ? define : define.substring(0, parameters);
  }

  private static <T> List<T> union(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().toList();
  }
}

package dev.kiln.device.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.device.ProgramCode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A private copy of a program's files, for a driver to read. The copy mirrors the original folders,
 * so relative includes work unchanged. It is named relative to the worker's folder and after its
 * contents: the name has no spaces, is the same in every worker (so drivers' caches hit), and
 * changes with any header (which NVIDIA's cache would miss otherwise).
 */
public final class Staging {
  /** What survives every driver's way of splitting its options. */
  private static final Pattern PLAIN = Pattern.compile("[\\w.,+/()*<>=-]+");

  private static final Pattern INCLUDE =
      Pattern.compile("(#[ \\t]*include[ \\t]*)[\"<]([^\">\\r\\n]+)[\">]");

  /** A quote ends an include's name, and two question marks and a slash are a trigraph. */
  private static final Pattern UNSPELLABLE = Pattern.compile("[\"\\n]|\\?\\?");

  private static final Pattern DRIVE = Pattern.compile("^([A-Za-z]):/");

  private final ProgramCode.Source source;
  private final Map<String, String> files = new TreeMap<>();
  private final String root;

  /**
   * The include folders, and then the folders whose names no {@code #include} can spell, inner ones
   * first.
   */
  private final List<Path> folders = new ArrayList<>();

  public Staging(ProgramCode.Source source) {
    this.source = source;
    source.files().forEach((path, text) -> files.put(withSlashes(path.normalize()), text));
    folders.addAll(source.includeFolders());
    files.keySet().stream()
        .filter(path -> UNSPELLABLE.matcher(path).find())
        .map(path -> Path.of(path).resolveSibling(""))
        .distinct()
        .sorted(Comparator.reverseOrder())
        .forEach(folders::add);
    root =
        "kiln-"
            + Digests.of(
                new ProgramCode.Source(
                    "",
                    new TreeMap<>(source.files()),
                    List.of(),
                    Map.of(),
                    List.of(),
                    source.ignoredIncludes()));
  }

  static String withSlashes(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  /** Writes the files under the current folder. */
  public void write() throws IOException {
    for (Map.Entry<String, String> file : files.entrySet()) {
      writeFile(mirrored(file.getKey()), redirectIncludes(file.getValue()));
    }
    for (String name : source.ignoredIncludes()) {
      // For an include whose name a macro gives, which redirectIncludes cannot see.
      if (Path.of(root, "ignored", name).normalize().startsWith(Path.of(root, "ignored"))) {
        writeFile(root + "/ignored/" + name, "");
      }
    }
    for (int i = 0; i < folders.size(); i++) {
      Path folder = Files.createDirectories(Path.of(mirroredFolder(i)));
      if (needsAlias(i)) {
        Files.createSymbolicLink(Path.of(alias(i)), Path.of(root).relativize(folder));
      }
    }
  }

  public void delete() {
    Folders.delete(Path.of(root));
  }

  /** The main source, after a line for each define that options cannot carry. */
  public String text() {
    String text = source.text();
    for (int i = source.includeFolders().size(); i < folders.size(); i++) {

      text =
          text.replace(
              "#include \"" + withSlashes(folders.get(i)) + "/", "#include \"" + alias(i) + "/");
    }
    return String.join("", preamble()) + redirectIncludes(text);
  }

  public int lineShift() {
    return preamble().size();
  }

  public String options() {
    StringJoiner options = new StringJoiner(" ");
    if (!source.ignoredIncludes().isEmpty()) {
      options.add("-I" + root + "/ignored");
    }
    for (int i = 0; i < source.includeFolders().size(); i++) {
      String folder = needsAlias(i) ? alias(i) : mirroredFolder(i);
      options.add(folder.contains(" ") ? "-I \"" + folder + "\"" : "-I" + folder);
    }
    options.add("-I.");
    source
        .defines()
        .forEach(
            (name, text) -> {
              if (fitsInOptions(name, text)) {
                options.add("-D" + name + "=" + text);
              }
            });
    source.options().forEach(options::add);
    return options.toString();
  }

  /** Turns the names of the copies in a driver's text back into those of the originals. */
  public String restorePaths(String text, Path workerFolder) {
    String slash = "[/\\\\]";
    Pattern staged =
        Pattern.compile(
            "(?:"
                + Pattern.quote(workerFolder.toString())
                + slash
                + ")?(?:\\."
                + slash
                + ")*"
                + root
                + slash
                + "(?:files|drive-([A-Za-z])|alias-(\\d+))");
    return staged
        .matcher(text)
        .replaceAll(
            match -> {
              if (match.group(2) != null) {
                return Matcher.quoteReplacement(
                    withSlashes(folders.get(Integer.parseInt(match.group(2)))));
              }
              return match.group(1) == null ? "" : match.group(1) + ":";
            });
  }

  private List<String> preamble() {
    List<String> lines = new ArrayList<>();
    source
        .defines()
        .forEach(
            (name, text) -> {
              if (!fitsInOptions(name, text)) {
                // As with -D, a define ends at its first line break. The comment keeps a last
                // backslash from joining lines.
                String line = (name + " " + text).lines().findFirst().orElse("");
                lines.add(
                    "#define " + line + (line.stripTrailing().endsWith("\\") ? "/**/\n" : "\n"));
              }
            });
    return lines;
  }

  private static boolean fitsInOptions(String name, String text) {
    return !name.contains("(") && PLAIN.matcher(name).matches() && PLAIN.matcher(text).matches();
  }

  /** Empties the ignored includes and points absolute ones at their copies. No line moves. */
  private String redirectIncludes(String text) {
    return INCLUDE
        .matcher(text.startsWith("\ufeff") ? text.substring(1) : text)
        .replaceAll(
            match -> {
              String name = match.group(2);
              if (source.ignoredIncludes().contains(name)) {
                return "#";
              }
              String path =
                  DRIVE.matcher(name.replace('\\', '/')).find() ? name.replace('\\', '/') : name;
              String normal = path.contains("/.") ? withSlashes(Path.of(path).normalize()) : path;
              return files.containsKey(normal)
                  ? "$1\"" + Matcher.quoteReplacement(mirrored(normal)) + "\""
                  : "$0";
            });
  }

  private String mirrored(String original) {
    Matcher drive = DRIVE.matcher(original);
    if (drive.find()) {
      return root + "/" + drive.replaceFirst("drive-$1/");
    }
    if (!original.startsWith("/")) {
      throw new IllegalArgumentException("Not an absolute path: " + original);
    }
    return root + "/files" + original;
  }

  private String mirroredFolder(int index) {
    return mirrored(withSlashes(folders.get(index).normalize()));
  }

  /**
   * PoCL finds no folder with a space, even quoted. Windows has no links for all users, but its
   * drivers take quotes.
   */
  private boolean needsAlias(int index) {
    return File.separatorChar == '/' && !PLAIN.matcher(mirroredFolder(index)).matches();
  }

  private String alias(int index) {
    return root + "/alias-" + index;
  }

  private static void writeFile(String name, String text) throws IOException {
    Files.createDirectories(Path.of(name).resolveSibling(""));
    Files.write(Path.of(name), text.getBytes(UTF_8));
  }
}

package dev.kiln.project;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Fix;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Offers to put the folder that holds a missing include into kiln.toml, or to ignore it. */
final class MissingIncludeFixes {

  private static final int MAX_FOLDERS_SEARCHED = 500;
  private static final int MAX_OFFERS = 3;

  private final RecentAnswers<Path, Set<File>> folders = new RecentAnswers<>();

  void forgetFolders() {
    folders.clear();
  }

  Diagnostic addTo(Diagnostic diagnostic, Analysis analysis, Optional<KilnToml> configuration) {
    Optional<String> missing =
        analysis.preprocessed().includes().stream()
            .filter(include -> include.file() == null && include.span().equals(diagnostic.span()))
            .map(include -> include.name())
            .findFirst();
    ConfigurationFixes edits =
        ConfigurationFixes.of(analysis.program(), configuration).orElse(null);
    if (missing.isEmpty() || edits == null) {
      return diagnostic;
    }
    String name = missing.get();
    Path root = edits.toml().path().resolveSibling("");
    List<Fix> fixes = new ArrayList<>(diagnostic.fixes());
    folders.get(root, () -> foldersNear(root)).stream()
        .filter(folder -> new File(folder, name).isFile())
        .limit(MAX_OFFERS)
        .map(folder -> root.relativize(folder.toPath()).toString().replace(File.separatorChar, '/'))
        .map(folder -> folder.isEmpty() ? "." : folder)
        .forEach(
            folder ->
                fixes.add(
                    edits.append(
                        "include",
                        folder,
                        "Add '" + folder + "' to the include folders in kiln.toml")));
    fixes.add(edits.append("ignore_includes", name, "Ignore '" + name + "' in kiln.toml"));
    return diagnostic.withFixes(List.copyOf(fixes));
  }

  /** The folders below the root and then those beside it, the nearest first. */
  private static Set<File> foldersNear(Path root) {
    Set<File> found = new LinkedHashSet<>(foldersBelow(root));
    if (root.getParent() != null) {
      found.addAll(foldersBelow(root.getParent()));
    }
    return found;
  }

  private static List<File> foldersBelow(Path top) {
    List<File> found = new ArrayList<>(List.of(top.toFile()));
    for (int i = 0; i < found.size() && found.size() < MAX_FOLDERS_SEARCHED; i++) {
      File[] below = found.get(i).listFiles(file -> !file.isHidden() && file.isDirectory());
      if (below != null) {
        Arrays.stream(below).sorted().limit(MAX_FOLDERS_SEARCHED).forEach(found::add);
      }
    }
    return found;
  }
}

package dev.kiln.project;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.TextEdit;
import dev.kiln.project.toml.TomlEdits;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.tomlj.MutableTomlArray;
import org.tomlj.MutableTomlTable;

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
    if (missing.isEmpty() || configuration.filter(KilnToml::hasErrors).isPresent()) {
      return diagnostic;
    }
    String name = missing.get();
    Path beside = analysis.program().sources().get(0).resolveSibling(KilnToml.NAME);
    SourceFile toml = configuration.map(KilnToml::file).orElse(new SourceFile(beside, ""));
    Path root = toml.path().resolveSibling("");
    List<Fix> fixes = new ArrayList<>(diagnostic.fixes());
    folders.get(root, () -> foldersNear(root)).stream()
        .filter(folder -> new File(folder, name).isFile())
        .limit(MAX_OFFERS)
        .map(folder -> root.relativize(folder.toPath()).toString().replace(File.separatorChar, '/'))
        .map(folder -> folder.isEmpty() ? "." : folder)
        .forEach(
            folder ->
                fixes.add(
                    append(
                        toml,
                        "include",
                        folder,
                        "Add '" + folder + "' to the include folders in kiln.toml")));
    fixes.add(append(toml, "ignore_includes", name, "Ignore '" + name + "' in kiln.toml"));
    return diagnostic.withFixes(List.copyOf(fixes));
  }

  private static Fix append(SourceFile toml, String key, String value, String title) {
    Consumer<MutableTomlTable> change =
        root -> {
          if (root.get(key) instanceof String only) {
            root.set(key, MutableTomlArray.of(only));
          }
          root.getOrCreateArray(key).add(value);
        };
    TextEdit edit =
        toml.text().isEmpty()
            ? new TextEdit(toml.span(0, 0), TomlEdits.apply(KilnToml.EMPTY_TEXT, change))
            : TomlEdits.edit(toml, change);
    return new Fix(title, List.of(edit));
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

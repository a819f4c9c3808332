package dev.kiln.assist.completion;

import dev.kiln.assist.names.NameKind;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.project.CheckedFile;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Offers the files and folders that an {@code #include} could name. */
final class IncludePaths {
  private static final Pattern OPEN_INCLUDE =
      Pattern.compile("\\s*#\\s*include\\s*[\"<]([^\">]*/)?([^\">/]*)");
  private static final Pattern SOURCE_NAME =
      Pattern.compile("(?i).*\\.(cl|h|clh|hcl|inc|inl|ocl|def|hpp)");

  private IncludePaths() {}

  /** Nothing if the offset is not inside an include's quotes. */
  static Optional<List<Proposal>> at(CheckedFile file, int offset) {
    SourceFile source = file.source();
    Matcher include =
        OPEN_INCLUDE.matcher(source.text()).region(source.lineStart(source.lineOf(offset)), offset);
    if (!include.matches()) {
      return Optional.empty();
    }
    Proposals proposals = new Proposals(source.span(include.start(2), offset));
    String typedFolder = Objects.requireNonNullElse(include.group(1), "");
    Stream.concat(
            Stream.of(file.path().resolveSibling("")), file.program().includeFolders().stream())
        .flatMap(folder -> Stream.ofNullable(new File(folder.toFile(), typedFolder).listFiles()))
        .flatMap(entries -> Arrays.stream(entries).sorted())
        .filter(entry -> proposals.wants(entry.getName()) && !entry.isHidden())
        .filter(entry -> !entry.equals(file.path().toFile()))
        .forEach(entry -> offer(entry, proposals));
    return Optional.of(proposals.list());
  }

  private static void offer(File entry, Proposals proposals) {
    if (SOURCE_NAME.matcher(entry.getName()).matches()) {
      proposals.offer(NameKind.FILE, entry.getName(), "", entry.getPath());
    } else if (entry.isDirectory()) {
      proposals.offer(NameKind.FOLDER, entry.getName() + "/", "", entry.getPath());
    }
  }
}

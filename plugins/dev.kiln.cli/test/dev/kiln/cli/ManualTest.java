package dev.kiln.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's commands work as they are printed, and its links lead somewhere. */
class ManualTest {
  private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
  private static final Pattern FILE = Pattern.compile("(?s)`([\\w.]+)`:\n\n```\\w+\n(.*?)```");
  private static final Pattern COMMAND = Pattern.compile("(?m)^    (?:bin/)?kiln (.*?)(?: +#.*)?$");
  private static final Pattern LINK = Pattern.compile("\\]\\((?!\\w+:|#)([^)#]+)[^)]*\\)");

  @TempDir Path folder;

  @Test
  void theTutorialWorks() throws IOException {
    Path page = ROOT.resolve("docs/tutorial.md");
    for (MatchResult file : find(FILE, page)) {
      Files.writeString(folder.resolve(file.group(1)), file.group(2));
    }
    runCommands(page, folder);
    assertThat(KilnResult.of(folder, "check", "sum.cl").out()).isEmpty();
    Path kernel = folder.resolve("sum.cl");
    Files.writeString(
        kernel, Files.readString(kernel).replace("barrier(CLK_LOCAL_MEM_FENCE);", ""));
    assertThat(KilnResult.of(folder, "check", "sum.cl").out()).contains("[missing-barrier]");
  }

  @Test
  void theReadmesCommandsWork() throws IOException {
    runCommands(ROOT.resolve("README.md"), ROOT);
  }

  @Test
  void everyLinkLeadsToAFile() throws IOException {
    try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
      Stream<Path> pages = docs.filter(file -> file.toString().endsWith(".md"));
      for (Path page : Stream.concat(pages, Stream.of(ROOT.resolve("README.md"))).toList()) {
        for (MatchResult link : find(LINK, page)) {
          assertThat(page.resolveSibling(link.group(1))).as("a link in %s", page).exists();
        }
      }
    }
  }

  private static void runCommands(Path page, Path workingFolder) throws IOException {
    List<MatchResult> commands = find(COMMAND, page);
    assertThat(commands).isNotEmpty();
    for (MatchResult command : commands) {
      KilnResult result = KilnResult.of(workingFolder, command.group(1).split(" +"));
      assertThat(result.status()).as("%s%n%s", command.group(), result).isZero();
    }
  }

  private static List<MatchResult> find(Pattern pattern, Path page) throws IOException {
    return pattern.matcher(Files.readString(page)).results().toList();
  }
}

package dev.kiln.cli.lsp;

import dev.kiln.assist.hover.Description;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;

/** Writes a description so that the user's text stays text: no link, image or HTML survives. */
final class Markup {
  private static final Pattern SPECIAL =
      Pattern.compile("[\\\\`*_\\[\\]<>&|~$]|^[-+=#]|:(?=//)|(?<=www)\\.");
  private static final Pattern BACKTICKS = Pattern.compile("`+");

  private Markup() {}

  static MarkupContent of(Description description, ClientFeatures client) {
    if (!client.markdown()) {
      return new MarkupContent(MarkupKind.PLAINTEXT, description.plainText());
    }
    return new MarkupContent(
        MarkupKind.MARKDOWN,
        description.blocks().stream()
            .map(block -> block.isCode() ? fenced(block.text()) : escaped(block.text()))
            .collect(Collectors.joining("\n\n")));
  }

  private static String escaped(String prose) {
    return prose
        .lines()
        .map(line -> SPECIAL.matcher(line.strip()).replaceAll("\\\\$0"))
        .collect(Collectors.joining("  \n"));
  }

  private static String fenced(String code) {
    int longest =
        BACKTICKS.matcher(code).results().mapToInt(run -> run.group().length()).max().orElse(0);
    String fence = "`".repeat(Math.max(3, longest + 1));
    return fence + "c\n" + code + "\n" + fence;
  }
}

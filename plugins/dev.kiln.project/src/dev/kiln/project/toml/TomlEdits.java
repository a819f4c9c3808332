package dev.kiln.project.toml;

import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.TextEdit;
import java.util.function.Consumer;
import org.tomlj.MutableTomlTable;
import org.tomlj.Toml;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlWriteOptions;

/** Changes TOML text and leaves its comments, layout and line ends as they were. */
public final class TomlEdits {
  private TomlEdits() {}

  /**
   * The text after a change to its root table.
   *
   * @throws IllegalArgumentException if the text is not TOML, since writing it would lose lines
   */
  public static String apply(String text, Consumer<MutableTomlTable> change) {
    TomlParseResult root = Toml.parse(text);
    if (root.hasErrors()) {
      throw new IllegalArgumentException("not valid TOML: " + root.errors().get(0));
    }
    change.accept(root);
    String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    // Only TOML 1.1 lets an inline table wrap, and many tools read 1.0.
    return root.toToml(
        TomlWriteOptions.defaults().withLineSeparator(lineEnd).withMaxLineWidth(Integer.MAX_VALUE));
  }

  /** Like {@link #apply}, as one edit of only the part that differs. */
  public static TextEdit edit(SourceFile file, Consumer<MutableTomlTable> change) {
    String before = file.text();
    String after = apply(before, change);
    int shorter = Math.min(before.length(), after.length());
    int prefix = 0;
    while (prefix < shorter && before.charAt(prefix) == after.charAt(prefix)) {
      prefix++;
    }
    int suffix = 0;
    while (prefix + suffix < shorter
        && before.charAt(before.length() - 1 - suffix)
            == after.charAt(after.length() - 1 - suffix)) {
      suffix++;
    }
    return new TextEdit(
        file.span(prefix, before.length() - suffix),
        after.substring(prefix, after.length() - suffix));
  }
}

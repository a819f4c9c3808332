package dev.kiln.project.toml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.TextEdit;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.tomlj.MutableTomlTable;

class TomlEditsTest {
  @Test
  void keepsCommentsAndLineEnds() {
    String text = "# top\r\nformat  = 1 # one\r\n\r\n[checks]\r\n# why\r\na = 'off'\r\n";
    assertThat(
            TomlEdits.apply(
                text, root -> root.set("defines", MutableTomlTable.createInline().set("N", 4))))
        .isEqualTo(text.replace("one\r\n", "one\r\ndefines = { N = 4 }\r\n"));
  }

  @Test
  void anEditCoversOnlyTheChange() {
    SourceFile file = new SourceFile(Path.of("kiln.toml"), "include = [\"a\"] # kept\n");
    TextEdit edit = TomlEdits.edit(file, root -> root.getOrCreateArray("include").add("b"));
    assertThat(edit.span().length()).isZero();
    assertThat(edit.replacement()).isEqualTo(", \"b\"");
  }

  @Test
  void refusesTextThatItCouldNotWriteBackWhole() {
    assertThatIllegalArgumentException().isThrownBy(() -> TomlEdits.apply("a = ", root -> {}));
  }
}

package dev.kiln.project.runfile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.source.SourceFile;
import dev.kiln.project.runfile.Value.Table;
import dev.kiln.project.runfile.Value.Text;
import dev.kiln.project.runfile.Value.Whole;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunFileTest {
  private static final Path PATH = Path.of("project/runs/a.run.toml").toAbsolutePath();
  private static final String TEXT =
      """
      format = 1

      [program]
      sources = ["a.cl"] # the kernel

      [params]
      N = 100 # elements

      [buffers]
      a = { count = "N", fill = [-0.0, nan, 1.0e-45, -inf] }

      [[step]]
      kernel = "k"
      global = ["N"]
      args = { in = "a", n = "N" }
      """;

  private static RunFile read(String text) {
    return RunFile.read(new SourceFile(PATH, text));
  }

  private static List<String> errors(String old, String replacement) {
    return read(TEXT.replace(old, replacement)).diagnostics().stream()
        .map(error -> error.span().line() + " " + error.span().text() + " " + error.id())
        .toList();
  }

  @Test
  void writesWhatItRead() {
    RunFile file = read(TEXT);
    assertThat(file.diagnostics()).isEmpty();
    assertThat(RunWriter.write(file.document())).isEqualTo(TEXT.replaceAll(" #.*", ""));
  }

  @Test
  void reportsEachMistakeOnItsRange() {
    assertThat(errors("fill", "fil")).containsExactly("10 fil unknown-key");
    assertThat(errors("fill", "generate = 1, fill"))
        .containsExactly("10 generate conflicting-keys");
    assertThat(errors("kernel = \"k\"", "")).containsExactly("12 [[step]] missing-key");
    assertThat(errors("[\"N\"]", "[1, true]")).containsExactly("14 true bad-value");
    assertThat(errors("format = 1", "format = 2")).containsExactly("1 2 bad-value");
    assertThat(errors("a = {", "N = {")).containsExactly("10 N bad-name");
    assertThat(errors("N = 100", "N = = 100")).singleElement().asString().endsWith("bad-toml");
  }

  @Test
  void editsKeepComments() {
    String edited =
        new RunEdits(read(TEXT))
            .set(List.of("params", "N"), new Whole(7))
            .renameKernel("k", "sum")
            .renameParameter("k", "in", "input")
            .relocate(Path.of("project").toAbsolutePath(), path -> path)
            .append("expect", Table.empty().with("of", new Text("a")).with("value", new Whole(1)))
            .text();
    assertThat(edited)
        .isEqualTo(
            TEXT.replace("100", "7")
                    .replace("\"k\"", "\"sum\"")
                    .replace("in =", "input =")
                    .replace("a.cl", "runs/a.cl")
                + "\n[[expect]]\nof = \"a\"\nvalue = 1\n");
  }

  @Test
  void readsWhatIsTypedInAField() {
    assertThat(Value.typed("[1, 2]")).isEqualTo(Value.Items.of(new Whole(1), new Whole(2)));
    assertThat(Value.typed(" i % 7")).isEqualTo(new Text("i % 7"));
    assertThat(Value.typed("1\nb = 2")).isInstanceOf(Text.class);
  }
}

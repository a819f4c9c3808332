package dev.kiln.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.kiln.lang.Program;
import dev.kiln.lang.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KilnTomlTest {
  private static final Path FOLDER = Path.of("/project").toAbsolutePath();

  @Test
  void layersAnEntryOverTheGeneralSettings() {
    KilnToml toml =
        parse(
            """
            format = 1
            include = ["common"]
            defines = { TILE = 16, MASK = 0xffff_ffff, SCALE = 0.5, FAST = true, T = "float" }
            options = "-cl-std=CL1.2 -DBINS=1"

            [[program]]
            sources = ["a.cl", 'sub\\b.cl']
            defines = { BINS = 256 }
            ignore_includes = ["ide.h"]

            [checks]
            double-literal = "off"
            """);
    assertThat(toml.diagnostics()).isEmpty();
    Program program = toml.programOf(toml.entries().get(0));
    assertThat(program.sources())
        .containsExactly(FOLDER.resolve("a.cl"), FOLDER.resolve("sub/b.cl"));
    assertThat(program.includeFolders())
        .containsExactly(FOLDER.resolve("common"), FOLDER, FOLDER.resolve("sub"));
    assertThat(program.defines())
        .containsOnly(
            entry("TILE", "16"),
            entry("MASK", "0xffffffff"),
            entry("SCALE", "0.5"),
            entry("FAST", "1"),
            entry("T", "float"),
            entry("BINS", "256"));
    assertThat(program.ignoreIncludes()).containsExactly("ide.h");
    assertThat(toml.checks()).containsOnly(entry("double-literal", "off"));
  }

  @Test
  void namesWhatAWordProcessorOrWindowsLeftInIt() {
    Map.of(
            "format =\u00a01", "no-break space",
            "include = [\u201ca\u201d]", "curly quote",
            "format = 1\rinclude = []", "CR alone",
            "include = [\"..\\common\"]", "use / instead",
            "include = [\"lib\\tools\"]", "use / instead",
            "include = [\"gr\uFFFDn\"]", "not UTF-8")
        .forEach(
            (text, cause) ->
                assertThat(parse(text).diagnostics().get(0).message()).contains(cause));
    assertThat(parse("format = 1 # gr\uFFFDn").diagnostics()).isEmpty();
  }

  @Test
  void reportsEachMistakeWhereItStands() {
    assertThat(
            mistakes(
                """
                format = 2
                includes = ["a"]
                include = ["\uD83D\uDE00", 3]
                options = "-I"
                [[program]]
                host = "x"
                [checks]
                a = "loud"
                double_literal = "off"
                """))
        .containsExactly(
            "1 2",
            "2 includes",
            "3 3",
            "4 \"-I\"",
            "5 [",
            "6 host",
            "8 \"loud\"",
            "9 double_literal");
  }

  @Test
  void readsTheManualsExample() throws IOException {
    String page = Files.readString(Path.of("../../docs/programs.md"));
    KilnToml toml = parse(page.split("```(toml)?", -1)[1]);
    assertThat(toml.diagnostics()).isEmpty();
    assertThat(toml.settings().defines()).containsEntry("SQUARE(x)", "((x) * (x))");
  }

  @Test
  void keepsWhatItCanReadOfABrokenFile() {
    KilnToml toml = parse("\uFEFFinclude = [\"a\"]\r\noptions = -w\r\n");
    assertThat(toml.diagnostics()).singleElement().matches(each -> each.span().line() == 2);
    assertThat(toml.settings().includeFolders()).containsExactly(FOLDER.resolve("a"));
  }

  @Test
  void warnsOfAMisspeltCheckAndOffersTheNearOne() {
    KilnToml toml =
        parse(
            """
            [checks]
            double-litteral = "off"
            driver-warning = "off"
            macro-redefined = "error"
            """);
    assertThat(toml.hasErrors()).isFalse();
    assertThat(toml.diagnostics()).hasSize(1);
    assertThat(toml.diagnostics().get(0).message()).endsWith("did you mean 'double-literal'?");
    assertThat(toml.diagnostics().get(0).fixes().get(0).edits())
        .map(edit -> edit.span().text() + " " + edit.replacement())
        .containsExactly("double-litteral double-literal");
  }

  @Test
  void pointsAtAListedSourceThatIsAbsent(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("a.cl"), "");
    String text = "[[program]]\nsources = ['a.cl', 'gone.cl']";
    assertThat(KilnToml.parse(new SourceFile(folder.resolve(KilnToml.NAME), text)).absentSources())
        .map(each -> each.span().text())
        .containsExactly("'gone.cl'");
  }

  private static List<String> mistakes(String text) {
    return parse(text).diagnostics().stream()
        .map(each -> each.span().line() + " " + each.span().text())
        .toList();
  }

  private static KilnToml parse(String text) {
    return KilnToml.parse(new SourceFile(FOLDER.resolve(KilnToml.NAME), text));
  }
}

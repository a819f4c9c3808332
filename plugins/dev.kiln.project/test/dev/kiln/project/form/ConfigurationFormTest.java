package dev.kiln.project.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.source.SourceFile;
import dev.kiln.project.KilnToml;
import dev.kiln.project.form.ConfigurationForm.Field;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tomlj.Toml;
import org.tomlj.TomlVersion;

class ConfigurationFormTest {
  private static final Path FILE = Path.of("kiln.toml").toAbsolutePath();
  private static final String TEXT =
      """
      format = 1
      # Shared by all.
      defines = { MASK = 0xff, TILE = 16 }

      [[program]] # joined by the host
      sources = ['a.cl',   'b.cl']

      [[program]]
      sources = ["c.cl"]

      [checks]
      double-literal = "off"
      """;

  private final ConfigurationForm form = new ConfigurationForm(new SourceFile(FILE, TEXT));

  @Test
  void anUntouchedFormChangesNothing() {
    assertThat(form.general().get(Field.DEFINES)).containsExactly("MASK=0xff", "TILE=16");
    form.programs().get(0).set(Field.SOURCES, " a.cl\r\n\r\nb.cl");
    assertThat(form.text()).isEqualTo(TEXT);
  }

  @Test
  void writesOnlyWhatChanged() {
    form.general().set(Field.DEFINES, "MASK=0xff\nFAST\nSTR(x) = #x\nOCTAL=010");
    form.general().set(Field.INCLUDE, "my \"lib\"");
    form.general().set(Field.OPTIONS, "-cl-std=CL2.0\n-w");
    assertThat(form.text()).contains("# Shared by all.", "0xff", "['a.cl',   'b.cl']");
    KilnToml read = parsed();
    assertThat(read.settings().defines())
        .isEqualTo(Map.of("MASK", "0xff", "FAST", "1", "STR(x)", "#x", "OCTAL", "010"));
    assertThat(read.settings().includeFolders()).containsExactly(FILE.resolveSibling("my \"lib\""));
    assertThat(read.settings().options()).containsExactly("-cl-std=CL2.0", "-w");
    assertThat(read.checks()).containsEntry("double-literal", "off");
  }

  @Test
  void addsAndRemovesPrograms() {
    form.removeProgram(form.programs().get(0));
    ConfigurationForm.Page added = form.addProgram();
    added.set(Field.SOURCES, "d.cl");
    added.set(Field.IGNORE_INCLUDES, "host.h");
    assertThat(parsed().entries())
        .extracting(entry -> entry.sources().get(0).getFileName().toString())
        .containsExactly("c.cl", "d.cl");
    assertThat(parsed().entries().get(1).settings().ignoreIncludes()).containsExactly("host.h");
    form.programs().forEach(form::removeProgram);
    assertThat(form.text()).doesNotContain("program");
  }

  @Test
  void manyDefinesAreStillToml10() {
    String defines =
        IntStream.range(0, 20).mapToObj(n -> "LONG_NAME_" + n).collect(Collectors.joining("\n"));
    form.general().set(Field.DEFINES, defines);
    form.programs().get(0).set(Field.DEFINES, defines);
    assertThat(Toml.parse(form.text(), TomlVersion.V1_0_0).errors()).isEmpty();
    assertThat(parsed().settings().defines()).hasSize(20);
    assertThat(parsed().entries().get(0).settings().defines()).hasSize(20);
  }

  @Test
  void refusesTextThatIsNotToml() {
    assertThat(form.whyNotEditable()).isEmpty();
    assertThat(new ConfigurationForm(new SourceFile(FILE, "include = [")).whyNotEditable())
        .isPresent();
  }

  private KilnToml parsed() {
    KilnToml read = KilnToml.parse(new SourceFile(FILE, form.text()));
    assertThat(read.diagnostics()).isEmpty();
    return read;
  }
}

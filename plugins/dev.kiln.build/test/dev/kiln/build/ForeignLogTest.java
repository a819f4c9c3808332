package dev.kiln.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Sources;
import dev.kiln.project.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Logs whose line numbers count through a text that some other host put together. */
class ForeignLogTest {
  @TempDir Path folder;

  @BeforeEach
  void writeSources() throws IOException {
    Fixtures.write(
        folder.resolve("main.cl"),
        """
        #include "lib/shade.h"
        kernel void paint(global float *out) {
            total += step;
        }
        """);
    Fixtures.write(
        folder.resolve("lib/shade.h"),
        """
        float shade(float v,\tint segment = ~0) {
            total += step;
            return v;
        }
        """);
  }

  @Test
  void findsTheEchoedLineInAHeader() throws IOException {
    assertThat(Fixtures.places(map(edg(27089, "float shade(float v, int segment = ~0) {", 33))))
        .containsExactly("shade.h:1 error =");
  }

  @Test
  void listsTheCandidatesOfARepeatedLine() throws IOException {
    Diagnostic error = map(edg(27090, "total += step;", 0)).get(0);
    assertThat(error.message()).contains("ambiguous", "2 places");
    assertThat(
            List.of(
                Fixtures.place(error.span(), ""), Fixtures.place(error.notes().get(0).span(), "")))
        .containsExactlyInAnyOrder("shade.h:2  total", "main.cl:3  total");
  }

  @Test
  void settlesARepeatedLineByItsNeighbours() throws IOException {
    List<Diagnostic> found = map(edg(27090, "total += step;", 9) + edg(27091, "return v;", 7));
    assertThat(Fixtures.places(found)).containsExactly("shade.h:2 error step", "shade.h:3 error v");
    assertThat(found.get(0).message()).doesNotContain("ambiguous");
  }

  @Test
  void settlesARepeatedLineByPastingTheHeadersIn() throws IOException {
    assertThat(map(edg(6, "total += step;", 0)))
        .singleElement()
        .satisfies(error -> assertThat(error.span().path()).hasFileName("main.cl"))
        .satisfies(error -> assertThat(error.notes()).isEmpty());
  }

  @Test
  void saysWhenTheLineIsNowhere() throws IOException {
    assertThat(map(edg(2, "gone();", 0)).get(0).message()).contains("no line", "gone();");
  }

  @Test
  void matchesAHeaderByTheEndOfAnotherMachinesPath() throws IOException {
    assertThat(Fixtures.places(map("C:\\src\\lib\\shade.h:3:12: error: no")))
        .containsExactly("shade.h:3 error v");
  }

  @Test
  void countsThroughJoinedSources() throws IOException {
    List<Path> joined =
        List.of(
            Fixtures.write(folder.resolve("first.cl"), "int a;\nint b;\n"),
            Fixtures.write(folder.resolve("second.cl"), "int c;\r\nint d;"));
    DriverInput input = DriverInput.read(Settings.NONE.toProgram(joined), Sources.disk());
    assertThat(Fixtures.places(input.mapper().map("input.cl:4:5: error: no").diagnostics()))
        .containsExactly("second.cl:2 error d");
  }

  @Test
  void tellsHeadersOfOneNameApartThroughDots() throws IOException {
    Fixtures.write(folder.resolve("lib/shade.h"), "#include \"../shade.h\"\n");
    Path outer = Fixtures.write(folder.resolve("shade.h"), "int x\n");
    assertThat(map(folder + "/lib/../shade.h:1:5: error: no").get(0).span().path())
        .isEqualTo(outer);
  }

  private static String edg(int line, String echo, int caret) {
    return "\"/tmp/OCLpiZAxQ.cl\", line %d: error: expected a \")\"\n  %s\n  %s^\n\n"
        .formatted(line, echo, " ".repeat(caret));
  }

  private List<Diagnostic> map(String log) throws IOException {
    return Fixtures.input(folder.resolve("main.cl")).mapper().map(log).diagnostics();
  }
}

package dev.kiln.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.build.log.LogMapper;
import dev.kiln.build.log.RegisterUse;
import dev.kiln.lang.diagnostic.Diagnostic;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Logs written for these tests in the formats of drivers that are not at hand. */
class LogDialectsTest {
  private static final String SOURCE =
      """
      float cube(float v);
      float shade(float v);
      kernel void huge(global float *out) {
          out[0] = gain;
                    out[1] = blend3(cube(1) + shade(2));
          printf("a.cl:1:1: error: no", gain);
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "C:\\Users\\a b\\Temp\\\\OCL7310T2.cl",
        "/tmp/comgr-3fa91c/input/CompileSource",
        "",
        "17",
        "<kernel>",
        "<program source>",
        "program_source",
        "<source>",
        "BC-src-code",
        "input.cl",
        "clvk-k3Pq9z/source.cl"
      })
  void findsTheMainSourceUnderAnyName(String name) throws IOException {
    assertPlaces(name + ":4:14: error: use of undeclared identifier 'gain'", "a.cl:4 error gain");
  }

  @Test
  void joinsWrappedEdgMessagesAndReadsTheCaret() throws IOException {
    List<Diagnostic> found =
        assertPlaces(
            """
            "/tmp/OCLq7Rw2k.cl", line 4: error: identifier "gain" is undefined
                  out[0] = gain;
                           ^

            "C:\\Users\\dev\\Temp\\OCL5120T3.cl", line 5: error:\s
                      function "blend3" declared
                      implicitly
                            out[1] = blend3(cube(1) + shade(2));
                                     ^

            2 errors detected in the compilation of "/tmp/OCLq7Rw2k.cl".
            Frontend phase failed compilation.
            """,
            "a.cl:4 error gain",
            "a.cl:5 error blend3");
    assertThat(found.get(1).message()).isEqualTo("function \"blend3\" declared implicitly");
  }

  @Test
  void doesNotReadAnEchoedLineAsAMessage() throws IOException {
    assertPlaces(
        """
        <source>:6:35: error: use of undeclared identifier 'gain'
            printf("a.cl:1:1: error: no", gain);
                                          ^
        error: Compiler frontend failed (error code 59)
        1 diagnostic(s) generated.
        """,
        "a.cl:6 error gain");
  }

  @Test
  void skipsFixItsAndNotesInTheDriversHeaders() throws IOException {
    List<Diagnostic> found =
        map("""
            input.cl:4:14: error: no matching function
                out[0] = gain;
                         ^~~~
                         sin
            /opt/vendor/opencl-c.h:3:1: note: candidate function
            <built-in>:2:7: note: candidate function
            input.cl:1:7: note: declared here
            """)
            .diagnostics();
    assertThat(found).hasSize(1);
    assertThat(found.get(0).notes()).extracting(note -> note.span().text()).containsExactly("cube");
  }

  @Test
  void putsLinkErrorsOnTheCalls() throws IOException {
    assertPlaces(
        """
        ld.lld: error: undefined hidden symbol: cube
        >>> referenced by /tmp/comgr-3fa91c/input/linked.bc.o:(huge)
        Error: Failed to compile opencl source (from CL or HIP source to LLVM IR).
        """,
        "a.cl:5 error cube");
    assertPlaces(
        "error: undefined reference to `shade()'\nundefined reference to `cube()'",
        "a.cl:5 error shade",
        "a.cl:5 error cube");
  }

  @Test
  void putsSpillsOnTheKernelAndReportsThem() throws IOException {
    String log = "warning: kernel huge  compiled SIMD16 allocated 128 regs and spilled around 12";
    assertPlaces(log, "a.cl:3 warning huge");
    assertThat(RegisterUse.in(log)).containsEntry("huge", new RegisterUse(128, "12 registers"));
  }

  @Test
  void neverMapsALineOfPtx() throws IOException {
    assertPlaces(
        "ptxas application ptx input, line 4; error   : Label expected",
        "a.cl:1 error float cube(float v);");
  }

  @Test
  void blamesDefinesForAnErrorInTheBuiltInHeader() throws IOException {
    assertThat(map("<built-in>:4:9: error: expected identifier").diagnostics())
        .singleElement()
        .satisfies(error -> assertThat(error.span().line()).isEqualTo(1))
        .satisfies(error -> assertThat(error.message()).contains("-D option"));
  }

  @Test
  void readsVivanteAndApple() throws IOException {
    assertPlaces("(4:0) : error : undefined identifier: 'gain'", "a.cl:4 error out[0] = gain;");
    assertPlaces("Error: internal error.", "a.cl:1 error float cube(float v);");
  }

  @Test
  void readsALogAsATerminalOrWindowsSavedIt() throws IOException {
    assertPlaces(
        "\uFEFF\u001b[1minput.cl:4:14: \u001b[0;31merror: \u001b[0mno\r\n\0", "a.cl:4 error gain");
  }

  @Test
  void readsALogAsAHostOrABugReportShowsIt() throws IOException {
    String edg = "\"/tmp/OCL1.cl\", line 900: error: no\n  out[0] = gain;\n           ^\n";
    assertPlaces("OpenCL program build output: " + edg, "a.cl:4 error gain");
    assertPlaces(edg.replaceAll("(?m)^", "> "), "a.cl:4 error gain");
    assertPlaces("    error: /tmp/t.cl:4:14: no\n", "a.cl:4 error gain");
  }

  private List<Diagnostic> assertPlaces(String log, String... places) throws IOException {
    LogMapper.Mapped mapped = map(log);
    assertThat(Fixtures.places(mapped.diagnostics())).containsExactly(places);
    assertThat(mapped.unrecognised()).isEmpty();
    return mapped.diagnostics();
  }

  private LogMapper.Mapped map(String log) throws IOException {
    return Fixtures.input(Fixtures.write(folder.resolve("a.cl"), SOURCE)).mapper().map(log);
  }
}

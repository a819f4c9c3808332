package dev.kiln.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Sources;
import dev.kiln.lang.targets.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileCheckerTest {
  @TempDir Path root;
  private final FileChecker checker = new FileChecker(Sources.disk());

  @Test
  void checksAHeaderInsideItsUser() throws IOException {
    write("main.cl", "typedef int Index;\n#include \"part.h\"\nint broken() { return inMain; }");
    CheckedFile header = checker.check(write("part.h", "Index f() { return inHeader; }"));
    assertThat(header.diagnostics())
        .extracting(each -> each.span().text())
        .containsExactly("inHeader");
  }

  @Test
  void aSourceShowsAHeadersErrorOnItsInclude() throws IOException {
    write("outer.h", "#include \"inner.h\"");
    write("inner.h", "\nint f() { return a + b; }");
    CheckedFile main = checker.check(write("main.cl", "#include \"outer.h\""));
    assertThat(main.diagnostics()).hasSize(1);
    assertThat(main.diagnostics().get(0).span().text()).isEqualTo("\"outer.h\"");
    assertThat(main.diagnostics().get(0).message()).startsWith("in inner.h, line 2: ");
  }

  @Test
  void skipsAUserWhoseIncludeIsHidden() throws IOException {
    write("a.cl", "#if 0\n#include \"part.h\"\n#endif");
    Path user = write("b.cl", "#include \"part.h\"");
    assertThat(checker.check(write("part.h", "")).program().sources()).containsExactly(user);
  }

  @Test
  void usesThePickedProgram() throws IOException {
    write("a.cl", "#define N 1\n#include \"part.h\"");
    write("b.cl", "#include \"part.h\"");
    Path header = write("part.h", "constant int n = N;");
    CheckedFile first = checker.check(header);
    assertThat(first.diagnostics()).isEmpty();
    Program second = first.programs().get(1);
    assertThat(
            checker
                .check(header, second, Target.generic(), CheckSettings.DEFAULT, Cancellation.NEVER)
                .diagnostics())
        .hasSize(1);
  }

  @Test
  void appliesTheConfiguredSeverityAndPointsAtBadSettings() throws IOException {
    write("kiln.toml", "incude = []\n[checks]\ndouble-literal = 'error'");
    Path main = write("main.cl", "kernel void k(global float *p) { p[get_global_id(0)] *= 0.1; }");
    assertThat(checker.check(main).diagnostics())
        .extracting(each -> each.severity() + " " + each.id())
        .containsExactly("WARNING error-in-other-file", "ERROR double-literal");
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(root.resolve(name), text);
  }
}

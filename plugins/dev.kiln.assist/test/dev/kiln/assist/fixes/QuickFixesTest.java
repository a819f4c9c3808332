package dev.kiln.assist.fixes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.assist.ProjectCase;
import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.project.CheckedFile;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class QuickFixesTest extends ProjectCase {
  @Test
  void includesTheHeaderThatDeclaresAName() {
    write("first.h", "// It only speaks of noise.");
    write("lib/noise.h", "typedef float Level;\nfloat noise(float x) { return x; }");
    assertThat(
            fixed(
                "#include \"first.h\"\nfloat f() { return noise(1); }",
                "Add #include \"lib/noise.h\"",
                "main.cl"))
        .startsWith("#include \"first.h\"\n#include \"lib/noise.h\"\nfloat f");
    assertThat(fixed("// Licence.\n\nLevel f();", "Add #include \"lib/noise.h\"", "main.cl"))
        .isEqualTo("// Licence.\n#include \"lib/noise.h\"\n\nLevel f();");
  }

  @Test
  void addsTheFolderOfAMissingIncludeToANewConfiguration() {
    write("deep/down/noise.h", "");
    assertThat(
            fixed(
                "#include \"noise.h\"\n",
                "Add 'deep/down' to the include folders in kiln.toml",
                "kiln.toml"))
        .isEqualTo("format = 1\ninclude = [\"deep/down\"]\n");
  }

  @Test
  void ignoresAMissingIncludeAndKeepsComments() {
    write("kiln.toml", "format = 1 # kept\n\n[checks]\n");
    assertThat(fixed("#include \"ide.h\"\n", "Ignore 'ide.h' in kiln.toml", "kiln.toml"))
        .isEqualTo("format = 1 # kept\nignore_includes = [\"ide.h\"]\n\n[checks]\n");
  }

  @Test
  void definesAConstantThatTheHostWouldPass() {
    assertThat(fixed("constant int a[TILE] = {0};", "Define 'TILE' as 1 in kiln.toml", "kiln.toml"))
        .isEqualTo("format = 1\ndefines = { TILE = 1 }\n");
    assertThat(
            fixed("constant int a[TILE * N] = {0};", "Define 'N' as 1 in kiln.toml", "kiln.toml"))
        .isEqualTo("format = 1\ndefines = { TILE = 1, N = 1 }\n");
  }

  @Test
  void definesTheMacroThatGuardsTheIncludes() {
    write("types.h", "typedef uint u32;");
    String text = "#ifdef STATIC\n#include \"types.h\"\n#endif\nu32 f();";
    assertThat(fixed(text, "Define 'STATIC' as 1 in kiln.toml", "kiln.toml"))
        .contains("STATIC = 1");
  }

  @Test
  void suppressesACheckOnItsLine() {
    assertThat(
            fixed(
                "kernel void k(global float *p) {\n  p[get_global_id(0)] *= 0.1;\n}",
                "Suppress 'double-literal' on this line",
                "main.cl"))
        .contains("0.1; // kiln-ignore: double-literal\n");
  }

  /** Applies the fix, sees that no diagnostic is left, and gives the changed file. */
  private String fixed(String text, String title, String changedFile) {
    CheckedFile file = open(text);
    Map<String, Fix> fixes = new HashMap<>();
    file.diagnostics()
        .forEach(
            each -> QuickFixes.of(checker, file, each).forEach(fix -> fixes.put(fix.title(), fix)));
    assertThat(fixes).containsKey(title);
    Map<String, String> changed = applied(fixes.get(title).edits());
    changed.forEach(this::write);
    assertThat(checker.check(file.path()).diagnostics()).isEmpty();
    return changed.get(changedFile);
  }
}

package dev.kiln.assist.rename;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.kiln.assist.ProjectCase;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.CheckedFile;
import java.util.List;
import org.junit.jupiter.api.Test;

class RenameTest extends ProjectCase {
  @Test
  void changesOnlyTheSameSymbol() throws Exception {
    assertThat(renamed("void f(int @@x, float2 v) { x = v.x; { int x; } } // x", "y"))
        .isEqualTo("void f(int y, float2 v) { y = v.x; { int x; } } // x");
  }

  @Test
  void followsMacrosAndSkippedBranches() throws Exception {
    String text =
        "#define TWICE(f) f + old()\n#define SPARE(old) old\nint old();\nint g() {\n#ifdef X\nold();\n#endif\nreturn TWICE(old()); }";
    assertThat(renamed(text.replace("int old", "int @@old"), "fresh"))
        .isEqualTo(text.replace("old()", "fresh()"));
  }

  @Test
  void renamesMacrosTheirParametersFieldsAndTags() throws Exception {
    assertThat(
            renamed("#ifndef N\n#define @@N 1\n#endif\n#define M N\nconstant int a = M + N;", "K"))
        .isEqualTo("#ifndef K\n#define K 1\n#endif\n#define M K\nconstant int a = M + K;");
    assertThat(renamed("#define F(@@a) a + #a\nint a();", "b"))
        .isEqualTo("#define F(b) b + #b\nint a();");
    assertThat(
            renamed(
                "struct S { int @@n; }; int f(int n) { struct S s = { .n = n }; return s.n; }",
                "m"))
        .isEqualTo("struct S { int m; }; int f(int n) { struct S s = { .m = n }; return s.m; }");
    assertThat(renamed("typedef struct @@S S; struct S { S *next; };", "T"))
        .isEqualTo("typedef struct T S; struct T { S *next; };");
  }

  @Test
  void reachesOtherPrograms() throws Exception {
    write("other.cl", "#include \"lib.h\"\nIndex g();");
    write("unrelated.cl", "typedef int Index;");
    write("main.cl", "#include \"lib.h\"\nIndex f();");
    CheckedFile header = open("lib.h", "typedef int @@Index;");
    assertThat(applied(rename(header, "Slot").edits()))
        .containsOnly(
            entry("lib.h", "typedef int Slot;"),
            entry("main.cl", "#include \"lib.h\"\nSlot f();"),
            entry("other.cl", "#include \"lib.h\"\nSlot g();"));
  }

  @Test
  void takesTheDeclarationsInAHeadersBranchesAsOne() throws Exception {
    String header =
        "#ifdef WIDE\ntypedef int4 Word;\n#else\ntypedef int Word;\n#endif\nWord f();\n";
    write("lib.h", header);
    write("wide.cl", "#define WIDE\n#include \"lib.h\"\nWord g();");
    assertThat(applied(rename(open("#include \"lib.h\"\n@@Word h();"), "Unit").edits()))
        .containsEntry("lib.h", header.replace("Word", "Unit"))
        .containsKeys("main.cl", "wide.cl");
  }

  @Test
  void followsKernelsAndTheirParametersIntoRunFiles() throws Exception {
    String run =
        "format = 1\n[program]\nsources = ['../main.cl']\n[buffers]\nout = { count = 1 }\n[[step]]\nkernel = 'fill' # fill\nglobal = 1\nargs = { out = 'out' }\n";
    write("runs/a.run.toml", run);
    write("runs/other.run.toml", run.replace("main.cl", "other.cl"));
    Rename.Result kernel = rename(open("kernel void @@fill(global int *out) {}"), "paint");
    assertThat(applied(kernel.edits()))
        .hasSize(2)
        .containsEntry("runs/a.run.toml", run.replace("'fill'", "'paint'"));
    assertThat(kernel.kernelSources()).containsExactly(root.resolve("main.cl"));
    Rename.Result parameter = rename(open("kernel void fill(global int *@@out) {}"), "to");
    assertThat(applied(parameter.edits()))
        .containsEntry("runs/a.run.toml", run.replace("{ out =", "{ to ="));
    assertThat(parameter.subject().kernel()).isEqualTo("fill");
  }

  @Test
  void refusesNamesThatCannotBe() {
    assertRefused("int @@f();", "2f", "not a valid name");
    assertRefused("int @@f();", "global", "keyword");
    assertRefused("int @@f();", "clamp", "builtin");
    assertRefused("kernel void @@f() {}", "main", "main");
    assertRefused("int f(int @@a) { return a; }", "M_PI_F", "macro");
    assertRefused("void f() { @@barrier(0); }", "wait", "part of OpenCL C");
    assertRefused("constant float a = @@M_PI_F;", "PI", "target");
  }

  @Test
  void refusesClashes() {
    assertRefused("void f(int @@a, int b) {}", "b", "'b'");
    assertRefused("int f(int @@a) { { int b = 1; return a + b; } }", "b", "clash");
    assertRefused("constant int b = 1; int f(int @@a) { return a + b; }", "b", "clash");
    assertRefused("int @@f(); int g();", "g", "clash");
    assertRefused("struct S { int @@a; int b; };", "b", "'b'");
    assertRefused("#define b 1\nint f(int @@a) { return a; }", "b", "is a macro");
    assertRefused("#define @@A 1\nint f(int b) { return b + A; }", "b", "macro");
  }

  @Test
  void refusesWhereAMacroMakesItUnsafe() {
    assertRefused(
        "#define CALL(n) get_##n()\nint @@get_x(); int f() { return CALL(x); }",
        "take",
        "puts the name");
    assertRefused(
        "#define NEXT (i + 1)\nint f(int @@i) { return NEXT; }\nint g(int i) { return NEXT; }",
        "j",
        "also means something else");
    assertRefused(
        "#define BOTH(v) v + v##2\nint f(int @@a, int a2) { return BOTH(a); }", "b", "other code");
    assertRefused(
        "struct A { int @@n; }; struct B { int n; };\n#if 0\nx.n\n#endif", "m", "several meanings");
  }

  @Test
  void findsAPastedUseAmongManyPrograms() {
    for (int i = 0; i < 40; i++) {
      write(
          "k" + i + ".cl",
          "#include \"lib.h\"\n" + (i == 27 ? "int f() { return GET(x) + GET(y); }" : ""));
    }
    String header = "#define GET(n) get_##n()\nint get_x();\n#define get_y() 1\n";
    for (String name : List.of("get_x", "get_y")) {
      CheckedFile file = open("lib.h", header.replace(name, "@@" + name));
      assertThatThrownBy(() -> rename(file, "take")).hasMessageContaining("k27.cl");
    }
  }

  @Test
  void findsAUseThatOnlyOneOfManyProgramsCompiles() throws Exception {
    for (int i = 0; i < 40; i++) {
      write("k" + i + ".cl", (i == 27 ? "#define RARE\n" : "") + "#include \"lib.h\"\n");
    }
    String field =
        "#define GET(s, f) s.f\nstruct S { int old; };\n#ifdef RARE\nint f(struct S s) { return GET(s, old); }\n#endif\n";
    CheckedFile file = open("lib.h", field.replace("int old", "int @@old"));
    assertThat(applied(rename(file, "fresh").edits()))
        .containsOnly(entry("lib.h", field.replace("old", "fresh")));
    CheckedFile pasting =
        open(
            "lib.h",
            "#define GET(n) get_##n()\nint @@get_x();\n#ifdef RARE\nint f() { return GET(x); }\n#endif\n");
    assertThatThrownBy(() -> rename(pasting, "take")).hasMessageContaining("puts the name");
  }

  @Test
  void followsALocalIntoAMacroOfOneOfManyPrograms() throws Exception {
    String rare = "#define STEP (old + 1)\n#include \"lib.h\"\n";
    for (int i = 0; i < 40; i++) {
      write("k" + i + ".cl", i == 27 ? rare : rare.replace("old", "0"));
    }
    String header = "int f(int old) { return STEP; }\nint g(int old) { return old; }\n";
    assertThat(applied(rename(open("lib.h", header.replace("f(int ", "f(int @@")), "n").edits()))
        .containsOnly(
            entry("lib.h", header.replace("f(int old", "f(int n")),
            entry("k27.cl", rare.replace("old", "n")));
    assertThat(applied(rename(open("lib.h", header.replace("g(int ", "g(int @@")), "n").edits()))
        .containsOnly(entry("lib.h", header.replace("old) { return old", "n) { return n")));
  }

  @Test
  void reachesRunFilesAndProgramsAnywhereInAnOpenFolder() throws Exception {
    String run = "[program]\nsources = ['../a/main.cl']\n[[step]]\nkernel = 'fill'\nglobal = 1\n";
    write("runs/a.run.toml", run);
    write("a/kiln.toml", "format = 1\n");
    write("b/other.cl", "#include \"../a/main.cl\"\nvoid g() { fill(); }");
    CheckedFile file = open("a/main.cl", "kernel void @@fill() {}");
    assertThat(
            applied(
                Rename.to(checker, List.of(root), file, caret, "paint", Cancellation.NEVER)
                    .edits()))
        .containsEntry("runs/a.run.toml", run.replace("fill", "paint"))
        .containsEntry("b/other.cl", "#include \"../a/main.cl\"\nvoid g() { paint(); }");
  }

  @Test
  void amongManyProgramsTellsUsesFromNamesakesAndClashes() throws Exception {
    String use = "#include \"lib.h\"\nint f() { return old(); }\n";
    for (int i = 0; i < 40; i++) {
      write("k" + i + ".cl", use);
    }
    CheckedFile header = open("lib.h", "int @@old();\n");
    assertThat(applied(rename(header, "fresh").edits()))
        .hasSize(41)
        .containsEntry("k27.cl", use.replace("old", "fresh"));

    String namesake = "int g(int old) { return old + 1; }\n";
    write("k27.cl", use + namesake);
    assertThat(applied(rename(header, "fresh").edits()))
        .containsEntry("k27.cl", use.replace("old", "fresh") + namesake);

    write("k27.cl", use + "int g(int fresh) { return old() + fresh; }\n");
    assertThatThrownBy(() -> rename(header, "fresh")).hasMessageContaining("k27.cl");
  }

  @Test
  void amongManyProgramsLeavesWhatOpenClDeclaresAlone() throws Exception {
    assertOnlyTheHeaderChanges("struct S { int @@x; };", "float f(float2 v) { return v.x; }");
    assertOnlyTheHeaderChanges(
        "#define LANE(v, n) v.n\nconstant int @@y = 1;",
        "float f(float2 v) { return LANE(v, y); }");
    assertOnlyTheHeaderChanges("struct S { int @@hi; };", "float f(float2 v) { return v.hi; }");
    assertOnlyTheHeaderChanges(
        "int @@aligned();", "constant int a __attribute__((used, aligned(8))) = 1;");
    assertOnlyTheHeaderChanges(
        "__attribute__((overloadable)) int @@dot(int a);\n__attribute__((overloadable)) int dot(long a);",
        "float f(float2 v) { return dot(v, v); }");
  }

  @Test
  void tellsAnAttributeFromItsArgument() throws Exception {
    String text =
        "enum { %s = 8 }; constant int a __attribute__((used, aligned(%s))) = 1 + ((%s));";
    assertThat(renamed(text.formatted("@@aligned", "aligned", "aligned"), "n"))
        .isEqualTo(text.formatted("n", "n", "n"));
  }

  @Test
  void amongManyProgramsLeavesAMacrosNamesakeAlone() throws Exception {
    assertOnlyTheHeaderChanges("#define @@size(a) 1", "kernel void f(int size) { size++; }");
  }

  @Test
  void refusesALocalThatWouldHideANameInOneOfManyPrograms() {
    for (int i = 0; i < 40; i++) {
      write("k" + i + ".cl", (i == 27 ? "#define RARE\n" : "") + "#include \"lib.h\"\n");
    }
    CheckedFile header =
        open(
            "lib.h",
            "constant int fresh = 1;\nint f(int @@old) {\n#ifdef RARE\nold += fresh;\n#endif\nreturn old; }");
    assertThatThrownBy(() -> rename(header, "fresh")).hasMessageContaining("clash");
  }

  private void assertOnlyTheHeaderChanges(String header, String rareCode) throws Exception {
    for (int i = 0; i < 40; i++) {
      write("k" + i + ".cl", "#include \"lib.h\"\n" + (i == 27 ? rareCode : ""));
    }
    assertThat(applied(rename(open("lib.h", header), "fresh").edits()))
        .as(rareCode)
        .containsOnlyKeys("lib.h");
  }

  private void assertRefused(String text, String newName, String reason) {
    assertThatThrownBy(() -> renamed(text, newName), text)
        .isInstanceOf(RenameRefusedException.class)
        .hasMessageContaining(reason);
  }

  private String renamed(String text, String newName) throws RenameRefusedException {
    return applied(rename(open(text), newName).edits()).get("main.cl");
  }

  private Rename.Result rename(CheckedFile file, String newName) throws RenameRefusedException {
    return Rename.to(checker, List.of(), file, caret, newName, Cancellation.NEVER);
  }
}
